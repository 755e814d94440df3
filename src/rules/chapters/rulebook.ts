import type { DiceSource } from "../engine/dialogue.ts";
import { type Action, playOut, type Run, type World } from "../engine/run.ts";
import type { Hooks } from "../engine/scene.ts";
import type { Library } from "../model/library.ts";
import { afterThrow } from "./conditions/after-throw.ts";
import { offerDiseases } from "./conditions/diseases.ts";
import { earnGroupPoint, payHeroPoint, refuseIfNoHeroPoints } from "./hero-points/spend.ts";
import { OUTCOME_KINDS } from "./outcome-kinds.ts";
import { hitFoe } from "./shared-fight/hits.ts";

export const HOOKS: Hooks = {
  outcomes: OUTCOME_KINDS,
  afterThrow: [earnGroupPoint, afterThrow],
  whenFelled: [(scene) => offerDiseases(scene, "felled")],
  hitFoe,
  pay: payHeroPoint,
  refuseIfCannotPay: refuseIfNoHeroPoints,
};

/** Plays an action as far as its answers reach. It changes nothing that it is given. */
export function run<Args>(world: World, action: Action<Args>, library: Library, source: DiceSource): Run {
  return playOut(world, action, { library, hooks: HOOKS }, source);
}

/** What an action would do, leaving out whatever needs dice. A refusal shows as a warning. */
export function preview<Args>(world: World, action: Action<Args>, library: Library): Run {
  return playOut(world, action, { library, hooks: HOOKS });
}
