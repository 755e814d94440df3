import * as v from "valibot";
import type { Scene, ThrowCall, Thrown } from "../engine/scene.ts";
import { weigh } from "../sheet/weigh.ts";

/** Another member of the party, as far as a party's throw needs one. */
export const Companion = v.object({ name: v.string(), skills: v.record(v.string(), v.number()) });
export type Companion = v.InferOutput<typeof Companion>;

/** A throw that the party makes once, by whoever is best at any of these skills. The acting character wins a tie. */
export function partyThrow(scene: Scene, skills: readonly string[], call: ThrowCall): Thrown {
  const sheet = scene.sheet();
  const own = skills.map((skill) => ({
    skill,
    dm: weigh(sheet, { label: "", skill, tags: call.tags }).dm,
    companion: undefined,
  }));
  const theirs = scene.companions.flatMap((companion) =>
    skills.map((skill) => ({ skill, dm: companion.skills[skill] ?? sheet.untrained, companion })),
  );
  const [best] = [...own, ...theirs].sort((a, b) => b.dm - a.dm);
  if (!best?.companion) return scene.throw({ ...call, skill: best?.skill });
  const by = { levels: best.companion.skills, untrained: sheet.untrained, effects: [] };
  return scene.throw({ ...call, by, skill: best.skill, label: `${call.label}, by ${best.companion.name}` });
}
