import * as v from "valibot";
import { flag, whole } from "../../base/fields.ts";
import { byId } from "../../base/lists.ts";
import { procedure } from "../../engine/procedure.ts";
import { Condition } from "../../model/entries.ts";
import { adopt } from "../../sheet/adopt.ts";
import { earnXp } from "../character/advancement.ts";
import { impose } from "../conditions/conditions.ts";

export const Xp = v.object({ xp: whole(1, 99) });

export const gainXp = procedure("gain-xp", Xp, (scene, { xp }) => {
  scene.deed("Gain", "Gained", `${xp} XP`);
  earnXp(scene, xp);
});

/** The whole entry travels, since the receiver may lack its pack. */
export const Affliction = v.object({ condition: Condition, resist: flag() });

export const takeCondition = procedure("take-condition", Affliction, (scene, { condition, resist }) => {
  const entry = byId(scene.library.conditions, condition.id) ?? condition;
  scene.title(entry.name);
  adopt(scene.character, { ...scene.library, conditions: [entry] }, "conditions", entry.id);
  impose(scene, entry, resist);
});
