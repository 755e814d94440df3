import { dropWhere } from "../character/hold.ts";
import { lookUp } from "../content/core.ts";
import { CRITICAL_MARGIN, stars } from "../dice/throw.ts";
import { ofKind } from "../effects/effect.ts";
import type { Scene, Thrown } from "../procedure/scene.ts";
import { offerDiseases } from "./diseases.ts";

const BOTCHES_TO_FIZZLE = 2;

/** What any throw can set off, whichever procedure made it. */
export function afterThrow(scene: Scene, thrown: Thrown): void {
  const { character } = scene;
  const { tags, active } = thrown.weighed;
  const due = { any: true, success: thrown.success, "natural-12": thrown.natural === 12 };
  for (const { source, effect } of ofKind(active, "remind"))
    if (due[effect.at]) scene.note(`${source}: ${effect.text}`);

  for (const held of character.conditions) {
    const uses = lookUp(character.content, "conditions", held.ref)?.uses;
    if (uses && tags.includes(uses.on)) held.uses = (held.uses ?? uses.times) - 1;
  }
  dropWhere(character.conditions, (held) => held.uses === 0);

  if (tags.includes("melee") && stars(thrown) >= CRITICAL_MARGIN) offerDiseases(scene, "melee-by-6");
  if (tags.includes("knowledge") && thrown.natural === 2 && !tags.includes("disease")) {
    character.botches = (character.botches + 1) % BOTCHES_TO_FIZZLE;
    if (character.botches === 0) offerDiseases(scene, "two-botches");
  }
}
