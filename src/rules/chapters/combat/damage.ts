import * as v from "valibot";
import { flag, whole } from "../../base/fields.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Tone } from "../../base/lines.ts";
import { dice } from "../../base/notation.ts";
import type { Verdict } from "../../base/odds.ts";
import { ROUNDS } from "../../base/time.ts";
import { plural } from "../../base/words.ts";
import { playTable } from "../../core/outcomes.ts";
import { NoArgs, procedure, type Scene, type ThrowCall } from "../../engine/scene.ts";
import { ofKind, ruleEffect } from "../../model/effect.ts";
import { DAMAGE_TYPES } from "../../model/item.ts";
import { shift } from "../../sheet/gauges.ts";
import type { Sheet } from "../../sheet/sheet.ts";
import { isSpent, spend } from "../../sheet/spent.ts";
import { takeChances } from "../character/abilities.ts";
import { gainCondition } from "../conditions/conditions.ts";
import { offerDiseases } from "../conditions/diseases.ts";
import { payHeroPoint, refuseIfNoHeroPoints } from "../hero-points/spend.ts";

/** How damage that got past armor divides: Endurance takes it first, and the rest spills into Lifeblood. */
export function divideDamage(damage: number, endurance: number): { endurance: number; lifeblood: number } {
  const taken = Math.min(endurance, Math.max(0, damage));
  return { endurance: taken, lifeblood: Math.max(0, damage - taken) };
}

export type Fate = "dead" | "maimed" | "unconscious";

export function fateOf(total: number): Fate {
  return total <= 6 ? "dead" : total <= 9 ? "maimed" : "unconscious";
}

function sayFate({ total }: Verdict): { text: string; tone: Tone } {
  const words = {
    dead: { text: "Dead", tone: "bad" },
    maimed: { text: "Alive, maimed", tone: "warn" },
    unconscious: { text: "Alive, out cold", tone: "good" },
  } as const;
  return words[fateOf(total)];
}

export const MORTAL_WOUND: ThrowCall = {
  label: "Mortal Wound",
  skill: "physical",
  untrained: 0,
  table: true,
  target: 7,
  goal: "to live",
  tags: ["mortal-wound"],
  say: sayFate,
  // The trait is the healer's, so the switch is offered to everyone.
  effects: [ruleEffect("Surgeon", { kind: "advantage", on: ["throw"], when: "A Surgeon helps" })],
};

function throwForLife(scene: Scene): void {
  const { total } = scene.throw(MORTAL_WOUND);
  const fate = fateOf(total);
  if (fate === "dead") {
    scene.character.death = "Mortal Wound";
    return;
  }
  scene.character.stable = true;
  if (fate === "maimed") gainCondition(scene, "maimed");
  else {
    const turns = scene.roll({
      label: "Out cold for",
      dice: dice(1),
      better: "low",
      say: (n) => plural(n * 10, "minute"),
    });
    gainCondition(scene, "unconscious", turns * ROUNDS.turns);
  }
  offerDiseases(scene, "felled");
}

function isFelled({ statuses }: Sheet): boolean {
  return statuses.some(({ entry }) => entry.id === "severe-wound" || entry.id === "mortal-wound");
}

/** Damage from any source. A Mortal Wound throw is offered and not made, which leaves time for a Surgeon. */
export function suffer(scene: Scene, damage: number, ignoreArmor: boolean): void {
  const { character } = scene;
  const before = scene.sheet();
  const stopped = ignoreArmor ? 0 : Math.min(damage, before.armor.value);
  if (stopped > 0) scene.note(stopped === damage ? "Armor stops all of it." : `Armor stops ${stopped}.`);
  const taken = divideDamage(damage - stopped, character.endurance.current);
  shift(character, "endurance", -taken.endurance);
  shift(character, "lifeblood", -taken.lifeblood);
  if (damage === stopped) return;
  character.stable = false;
  const felled = !isFelled(before) && isFelled(scene.sheet());
  if (felled) takeChances(scene, "felled");
  if (scene.sheet().mortalThrowDue) {
    if (scene.offer("Throw for the Mortal Wound")) throwForLife(scene);
  } else if (felled) offerDiseases(scene, "felled");
}

/** The labels of the switches that can lessen a hit. */
export function soakSwitches(sheet: Sheet): string[] {
  return [...new Set(ofKind(sheet.effects, "soak").flatMap(({ effect }) => effect.when ?? []))];
}

function soak(scene: Scene, damage: number, isAttack: boolean, switches: readonly string[]): number {
  const soaks = ofKind(scene.sheet().effects, "soak")
    .map(({ source, effect }) => {
      const key = `${source}/${effect.when ?? "soak"}`;
      return { source, effect, key, spent: isSpent(scene.character, key) };
    })
    .filter(({ effect, spent }) => (effect.when ? switches.includes(effect.when) : isAttack && !spent))
    // Two copies of something that gets used up are used up together.
    .filter(({ effect, key }, index, all) => !effect.refresh || all.findIndex((each) => each.key === key) === index);
  for (const { effect, spent } of soaks) if (spent) scene.refuse(`${effect.when} is used up for now.`);
  refuseIfNoHeroPoints(scene, soaks.filter(({ effect }) => effect.heroPoint).length);

  let left = damage;
  for (const { source, effect, key } of soaks) {
    if (effect.heroPoint) payHeroPoint(scene, "personal");
    spend(scene.character, key, effect.refresh);
    const had = left;
    left = Math.max(0, (effect.half ? Math.floor(left / 2) : left) - effect.value);
    if (left < had) scene.note(`${effect.when ?? source} takes off ${had - left}.`);
    if (effect.dice === 0) continue;
    scene.uncertain(`${source} takes off ${effect.dice}D`, () => {
      left = Math.max(0, left - scene.roll({ label: `${source} takes off`, dice: dice(effect.dice), better: "high" }));
    });
  }
  return left;
}

export const takeDamage = procedure(
  "take-damage",
  v.object({
    damage: whole(0, LIMITS.vital),
    ignoreArmor: flag(),
    /** A fall or a fire, which does not use up what guards against attacks. */
    hazard: flag(),
    critical: v.optional(v.picklist(DAMAGE_TYPES)),
    /** From a Terminal creature that hit by 3 or more. */
    infected: flag(),
    switches: v.optional(v.array(v.string()), () => []),
  }),
  (scene, { damage, ignoreArmor, hazard, critical, infected, switches }) => {
    scene.title(`Hit for ${damage}`);
    if (infected) shift(scene.character, "points", 1);
    suffer(scene, soak(scene, damage, !hazard, switches), ignoreArmor);
    if (critical && !scene.sheet().death)
      scene.uncertain("Roll for the critical hit", () => playTable(scene, `critical-${critical}`));
  },
);

export const throwMortalWound = procedure("throw-mortal-wound", NoArgs, (scene) => {
  scene.title("Mortal Wound");
  if (!scene.sheet().mortalThrowDue) scene.refuse("You have no Mortal Wound to throw for.");
  throwForLife(scene);
});
