import { byId } from "../base/lists.ts";
import { diceOf } from "../base/notation.ts";
import { chooseAmong } from "../engine/procedure.ts";
import type { CombatantScene } from "../engine/scene.ts";
import type { Blow } from "../model/blow.ts";
import { type Aim, FOE_STATES, type Foe } from "../model/fight.ts";
import type { Smiting } from "../model/outcome.ts";
import type { Weapon } from "../model/weapon.ts";
import { describeSaves } from "../sheet/describe-outcome.ts";
import { blowOf } from "./blow.ts";
import { aimOutcomes } from "./outcomes.ts";
import type { Target } from "./strike.ts";

const SIDE_BY_SIDE: Partial<Record<Weapon["aspects"][number], number>> = { blast: 3, scattergun: 2 };

function chooseFoe(scene: CombatantScene, id: string, foes: readonly Foe[]): Foe {
  const options = foes.map((foe) => ({ foe, id: foe.id, label: foe.name, text: FOE_STATES[foe.state] }));
  return chooseAmong(scene, id, "At whom?", options).foe;
}

/** The foe that was picked, or else the player is asked. */
export function foeIn(scene: CombatantScene, { foes, at }: Aim): Foe {
  return byId(foes, at ?? "") ?? chooseFoe(scene, "foe", foes);
}

/** One blow for `first`, and for as many more as the player says stand beside it. */
function sendToAll(scene: CombatantScene, { fight, foes }: Aim, first: Foe, most: number, blow: Blow): void {
  const hit = [first];
  const rest = (): Foe[] => foes.filter((foe) => !hit.includes(foe));
  while (hit.length < most && rest().length > 0 && scene.offer("beside", "It hits one more, beside it"))
    hit.push(chooseFoe(scene, "foe-beside", rest()));
  if (hit.length > 1) scene.note(`It hits ${hit.map(({ name }) => name).join(", ")}.`);
  for (const foe of hit) scene.hooks.hitFoe(scene, fight, foe, blow);
}

/** With no aim, what a hit does is read out. */
export function targetIn(scene: CombatantScene, aim: Aim | undefined, { aspects }: Weapon): Target {
  if (!aim) return {};
  const foe = foeIn(scene, aim);
  const most = Math.max(1, ...aspects.map((aspect) => SIDE_BY_SIDE[aspect] ?? 1));
  return { defence: foe.defence, send: (blow) => sendToAll(scene, aim, foe, most, blow) };
}

/** A spell or a power at a foe. It needs no throw to hit, and any throw against it is the foe's own. */
export function smite(scene: CombatantScene, by: string, smiting: Smiting, aim: Aim | undefined): void {
  const { damage, tags, unless, halvedBy, targets = 1, outcomes } = smiting;
  const foe = aim && foeIn(scene, aim);
  const amount = damage ? scene.roll({ id: "spell-roll", label: "Damage", dice: diceOf(damage), better: "high" }) : 0;
  if (aim && foe) {
    scene.note(`At ${foe.name}.`);
    const blow = blowOf(scene, { by, tags, unless, halvedBy, outcomes, amount: Math.max(0, amount) });
    return sendToAll(scene, aim, foe, targets, blow);
  }
  if (damage && (unless || halvedBy)) scene.note(`The target takes that${describeSaves(smiting)}.`, "warn");
  aimOutcomes({ self: scene, aim: "target" }, outcomes ?? []);
}
