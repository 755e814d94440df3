import * as v from "valibot";
import { found, RuleError } from "../base/rule-error.ts";
import { hasCharacter, type Procedure, type RefereeScene, type Scene, type Stage } from "./scene.ts";
import type { Option } from "./steps.ts";

export type { Procedure };

export function procedure<Input, Args>(
  id: string,
  args: v.GenericSchema<Input, Args>,
  play: (scene: Scene, args: Args) => void,
): Procedure<Input> {
  return {
    id,
    args,
    play: (scene, given) => play(found(hasCharacter(scene) ? scene : undefined, "character"), v.parse(args, given)),
  };
}

export function refereeProcedure<Input, Args>(
  id: string,
  args: v.GenericSchema<Input, Args>,
  play: (scene: RefereeScene, args: Args) => void,
): Procedure<Input> {
  return {
    id,
    args,
    play: (scene, given) => play(found("desk" in scene ? scene : undefined, "desk"), v.parse(args, given)),
  };
}

/** For what a player or the Referee may start alike. */
export function tableProcedure<Input, Args>(
  id: string,
  args: v.GenericSchema<Input, Args>,
  play: (scene: Stage, args: Args) => void,
): Procedure<Input> {
  return { id, args, play: (scene, given) => play(scene, v.parse(args, given)) };
}

export const NoArgs = v.object({});

/** A choice from a list that content supplies, and that may therefore be empty. */
export function chooseAmong<O extends Option>(
  scene: Stage,
  id: string,
  label: string,
  [first, ...others]: readonly O[],
): O {
  if (!first) throw new RuleError("There is nothing left to choose from.");
  return scene.choose(id, label, [first, ...others]);
}
