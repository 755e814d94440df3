import type { Scene, ThrowCall, Thrown } from "../engine/scene.ts";
import { weigh } from "../sheet/weigh.ts";

/** A throw that the party makes once, by whoever is best at any of these skills. The acting character wins a tie. */
export function partyThrow(scene: Scene, skills: readonly string[], call: ThrowCall): Thrown {
  const sheet = scene.sheet();
  const own = skills.map((skill) => ({
    skill,
    dm: weigh(sheet, { label: "", skill, tags: call.tags }).dm,
    member: undefined,
  }));
  const theirs = scene.members.flatMap((member) =>
    skills.map((skill) => ({ skill, dm: member.skills[skill] ?? sheet.untrained, member })),
  );
  const [best] = [...own, ...theirs].sort((a, b) => b.dm - a.dm);
  if (!best?.member) return scene.throw({ ...call, skill: best?.skill });
  const by = { levels: best.member.skills, untrained: sheet.untrained, effects: [] };
  return scene.throw({ ...call, by, skill: best.skill, label: `${call.label}, by ${best.member.name}` });
}
