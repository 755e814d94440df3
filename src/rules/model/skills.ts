import { capital } from "../base/words.ts";

export const CORE_SKILLS = ["combat", "knowledge", "physical", "social", "stealth", "technical"] as const;
export const SETTING_SKILLS = ["survival", "sorcery", "space"] as const;
export type SettingSkill = (typeof SETTING_SKILLS)[number];

export const SKILL_TEXTS: Record<string, string> = {
  combat: "Fighting, with any weapon",
  knowledge: "Lore, medicine and art",
  physical: "Effort, and resisting poison",
  social: "Talking, lying and haggling",
  stealth: "Sneaking and thieving",
  technical: "Crafts, machines and locks",
  survival: "The wilds, and Contamination",
  sorcery: "Spells and the occult",
  space: "Ships and vacuum",
};

export function skillName(skill: string): string {
  return capital(skill);
}

/** The skills of a setting, then any others that the character has, such as a table's own. */
export function skillsInPlay(setting: readonly SettingSkill[], levels: Record<string, number> = {}): string[] {
  const known: readonly string[] = [...CORE_SKILLS, ...SETTING_SKILLS];
  return [
    ...CORE_SKILLS,
    ...SETTING_SKILLS.filter((skill) => setting.includes(skill)),
    ...Object.keys(levels).filter((skill) => !known.includes(skill)),
  ];
}
