import type { PresetId } from "../../model/settings.ts";

export const BLADES: PresetId[] = ["sword-and-sorcery", "science-fantasy", "wasteland"];
export const GUNS: PresetId[] = ["wasteland", "science-fantasy", "outbreak"];
export const PLANETSIDE: PresetId[] = ["sword-and-sorcery", "science-fantasy", "wasteland", "outbreak"];
export const MACHINES: PresetId[] = ["wasteland", "science-fantasy", "outbreak", "space"];
export const STARS: PresetId[] = ["space", "science-fantasy"];
export const SORCERY: PresetId[] = ["sword-and-sorcery", "science-fantasy"];
export const RUINS: PresetId[] = ["wasteland", "science-fantasy"];
export const ROBOTICS: PresetId[] = [...RUINS, "space"];

/** Gives these settings to each entry that names none of its own. */
export function suiting<E extends { presets?: PresetId[] | undefined }>(presets: PresetId[], entries: E[]): E[] {
  return entries.map((entry) => ({ presets, ...entry }));
}
