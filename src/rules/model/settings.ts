import * as v from "valibot";
import { fields, flag, name, whole } from "../base/fields.ts";
import { SETTING_SKILLS } from "./skills.ts";

export const PRESET_IDS = ["wasteland", "science-fantasy", "sword-and-sorcery", "outbreak", "space"] as const;
export type PresetId = (typeof PRESET_IDS)[number];

/** The settings that an entry suits. With none listed, it suits all. */
export const Presets = v.optional(v.array(v.picklist(PRESET_IDS)));

export function suits({ presets = [] }: { presets?: readonly PresetId[] }, preset: PresetId): boolean {
  return presets.length === 0 || presets.includes(preset);
}

/** The switches that a preset sets. Each falls back on its preset when a file leaves it out. */
export const presetSwitches = {
  skills: v.pipe(v.array(v.picklist(SETTING_SKILLS)), v.maxLength(SETTING_SKILLS.length)),
  currency: name,
  contaminationLevels: v.boolean(),
  contaminationPoints: v.picklist(["off", "radiation", "zombie-fever"]),
};

const houseSwitches = {
  encumbrance: flag(true),
  hunger: v.optional(v.picklist(["strain", "starvation", "off"]), "strain"),
  rationsPerItem: v.optional(whole(1, 1000), 6),
  startingMutated: flag(),
  rapidAdvancement: flag(),
  untrainedPenalty: v.optional(whole(0, 9), 1),
  strainLocksHeroPoints: flag(true),
  cook: flag(),
  diseases: flag(true),
};

type PresetSwitches = v.InferOutput<v.ObjectSchema<typeof presetSwitches, undefined>>;

export const PRESETS: Record<PresetId, { name: string; text: string; switches: PresetSwitches }> = {
  wasteland: {
    name: "Wasteland",
    text: "Survival, mutation and radiation",
    switches: { skills: ["survival"], currency: "TU", contaminationLevels: true, contaminationPoints: "radiation" },
  },
  "science-fantasy": {
    name: "Science fantasy",
    text: "Survival, Sorcery and mutation",
    switches: {
      skills: ["survival", "sorcery"],
      currency: "TU",
      contaminationLevels: true,
      contaminationPoints: "off",
    },
  },
  "sword-and-sorcery": {
    name: "Sword & sorcery",
    text: "Sorcery, steel and gold",
    switches: { skills: ["sorcery"], currency: "gp", contaminationLevels: false, contaminationPoints: "off" },
  },
  outbreak: {
    name: "Outbreak",
    text: "Survival and zombie fever",
    switches: { skills: ["survival"], currency: "$", contaminationLevels: false, contaminationPoints: "zombie-fever" },
  },
  space: {
    name: "Space",
    text: "Starships and credits",
    switches: { skills: ["space"], currency: "Cr", contaminationLevels: false, contaminationPoints: "off" },
  },
};

export const Settings = v.pipe(
  fields({
    preset: v.optional(v.picklist(PRESET_IDS), "wasteland"),
    ...v.partial(v.object(presetSwitches)).entries,
    ...houseSwitches,
  }),
  v.transform((given) => ({ ...PRESETS[given.preset].switches, ...given })),
);
export type Settings = v.InferOutput<typeof Settings>;

export function presetSettings(preset: PresetId): Settings {
  return v.parse(Settings, { preset });
}

/** Takes on a preset's switches and leaves the house rules as they are. */
export function withPreset(settings: Settings, preset: PresetId): Settings {
  return { ...settings, ...PRESETS[preset].switches, preset };
}

export function hasContamination(settings: Settings): boolean {
  return settings.contaminationLevels || settings.contaminationPoints !== "off";
}

export function formatMoney(amount: number, currency: string): string {
  const [sign, size] = [amount < 0 ? "−" : "", Math.abs(amount)];
  return /^\p{Sc}$/u.test(currency) ? `${sign}${currency}${size}` : `${sign}${size} ${currency}`;
}

/** Survival, or the skill that stands in for it where the setting has none. */
export function survivalOr({ skills }: Settings, standIn: "physical" | "knowledge"): string {
  return skills.includes("survival") ? "survival" : standIn;
}

/** The entries that have a place in this setting. */
export function suiting<E extends { presets?: readonly PresetId[] }>(entries: readonly E[], preset: PresetId): E[] {
  return entries.filter((entry) => suits(entry, preset));
}
