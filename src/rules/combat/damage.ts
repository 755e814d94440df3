import * as v from "valibot";
import { shift } from "../character/gauges.ts";
import { gainCondition } from "../character/hold.ts";
import { dice } from "../dice/notation.ts";
import type { Verdict } from "../dice/throw.ts";
import { flag, whole } from "../format/fields.ts";
import { LIMITS } from "../format/limits.ts";
import { NoArgs, procedure, type Scene } from "../procedure/scene.ts";
import type { Tone } from "../procedure/steps.ts";
import { ROUNDS } from "../survival/time.ts";
import { plural } from "../words.ts";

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

function throwForLife(scene: Scene): void {
  const { total } = scene.throw({
    label: "Mortal Wound",
    skill: "physical",
    untrained: 0,
    table: true,
    target: 7,
    goal: "to live",
    tags: ["mortal-wound"],
    say: sayFate,
    // The trait is the healer's, so the switch is offered to everyone.
    effects: [
      {
        source: "Surgeon",
        effect: { kind: "advantage", on: ["throw"], except: [], always: [], when: "A Surgeon helps" },
      },
    ],
  });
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
}

/** Damage from any source. A Mortal Wound throw is offered and not made, which leaves time for a Surgeon. */
export function suffer(scene: Scene, damage: number, ignoreArmor: boolean): void {
  const { character } = scene;
  const stopped = ignoreArmor ? 0 : Math.min(damage, scene.sheet().armor.value);
  if (stopped > 0) scene.note(stopped === damage ? "Armor stops all of it." : `Armor stops ${stopped}.`);
  const taken = divideDamage(damage - stopped, character.endurance.current);
  shift(character, "endurance", -taken.endurance);
  shift(character, "lifeblood", -taken.lifeblood);
  if (damage === stopped) return;
  character.stable = false;
  if (scene.sheet().mortalThrowDue && scene.offer("Throw for the Mortal Wound")) throwForLife(scene);
}

export const takeDamage = procedure(
  "take-damage",
  v.object({ damage: whole(0, LIMITS.vital), ignoreArmor: flag() }),
  (scene, { damage, ignoreArmor }) => {
    scene.title(`Hit for ${damage}`);
    suffer(scene, damage, ignoreArmor);
  },
);

export const throwMortalWound = procedure("throw-mortal-wound", NoArgs, (scene) => {
  scene.title("Mortal Wound");
  if (!scene.sheet().mortalThrowDue) scene.refuse("You have no Mortal Wound to throw for.");
  throwForLife(scene);
});
