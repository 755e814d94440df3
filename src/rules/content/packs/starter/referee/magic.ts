import type { GearInput } from "../../../../model/pack.ts";

export function magical(item: GearInput): GearInput {
  return { ...item, group: "magic", enchanted: true, presets: ["sword-and-sorcery", "science-fantasy"] };
}
