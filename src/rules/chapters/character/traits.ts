import { chooseAmong } from "../../engine/procedure.ts";
import type { Scene } from "../../engine/scene.ts";
import type { Option } from "../../engine/steps.ts";
import type { Trait } from "../../model/entries.ts";
import { adopt, gainTrait } from "../../sheet/adopt.ts";

/** Gains a trait in play, asking which of its fixed options is meant. */
export function takeTrait(scene: Scene, ref: string): void {
  const { asks = "one", options } = adopt(scene.character, scene.library, "traits", ref);
  const choices = options.map((label) => ({ label, id: label }));
  const detail =
    options.length > 0 ? chooseAmong(scene, "which-option", `Which ${asks.toLowerCase()}?`, choices).id : "";
  gainTrait(scene.character, scene.library, scene.newId(), ref, detail);
}

const TRAIT_GROUPS = ["Fighting", "Skills and talents", "Magic", "Combat Moves"];

function groupOf({ combat, settingSkill, effects }: Trait): number {
  if (combat) return 3;
  if (settingSkill === "sorcery") return 2;
  const fights = effects.some((effect) =>
    effect.kind === "ability"
      ? effect.needsInjury
      : ["pierce", "damage", "soak", "sight", "attack"].includes(effect.kind),
  );
  return fights ? 0 : 1;
}

export function traitHeading(trait: Trait): string | undefined {
  return TRAIT_GROUPS[groupOf(trait)];
}

/** Traits to choose among, grouped by what they are for. */
export function traitOptions(traits: readonly Trait[]): Option[] {
  return [...traits]
    .sort((a, b) => groupOf(a) - groupOf(b))
    .map((trait) => ({ id: trait.id, label: trait.name, text: trait.text, group: traitHeading(trait) }));
}
