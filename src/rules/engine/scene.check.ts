import type { CombatantScene, RefereeScene, Scene } from "./scene.ts";

type Has<T, Field extends string> = Field extends keyof T ? true : false;

/** Only the type checker reads this. It fails if `scene.character` compiles where there may be no character. */
export type WhereCharacterCompiles<
  _Each extends [true, false, false] = [
    Has<Scene, "character">,
    Has<CombatantScene, "character">,
    Has<RefereeScene, "character">,
  ],
> = never;
