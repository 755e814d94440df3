import * as v from "valibot";
import { found, RuleError } from "../base/rule-error.ts";
import { hasCharacter, type RefereeScene, type Scene, type Stage } from "./scene.ts";
import type { Option } from "./steps.ts";

export interface Procedure<Args = unknown> {
  id: string;
  args: v.GenericSchema<Args, unknown>;
  play(scene: Scene | RefereeScene, args: unknown): void;
}

/** Arguments have a schema because an unfinished action is stored, and taken up again after a reload. */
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
