import type { PresetId } from "../../model/settings.ts";

export const BLADES: PresetId[] = ["sword-and-sorcery", "science-fantasy", "wasteland"];
export const GUNS: PresetId[] = ["wasteland", "science-fantasy", "outbreak"];
export const PLANETSIDE: PresetId[] = ["sword-and-sorcery", "science-fantasy", "wasteland", "outbreak"];
export const MACHINES: PresetId[] = ["wasteland", "science-fantasy", "outbreak", "space"];
export const STARS: PresetId[] = ["space", "science-fantasy"];
