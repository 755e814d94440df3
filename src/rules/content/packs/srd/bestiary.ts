import type { Part } from "../../../model/pack.ts";
import type { PresetId } from "../../../model/settings.ts";
import { BLADES, PLANETSIDE, SORCERY } from "../../shorthand/eras.ts";
import { ANIMALS } from "./bestiary/animals.ts";
import { MONSTROUS_CONDITIONS } from "./bestiary/conditions.ts";
import { GIANT_ANIMALS } from "./bestiary/giant-animals.ts";
import { MARVELS } from "./bestiary/marvels.ts";
import { NPCS } from "./bestiary/npcs.ts";
import { withParts } from "./bestiary/parts.ts";
import { UNDEAD } from "./bestiary/undead.ts";

const MONSTERS = [...[...ANIMALS, ...GIANT_ANIMALS].map(withParts), ...MARVELS, ...UNDEAD].sort((a, b) =>
  a.id < b.id ? -1 : 1,
);

const ORDINARY = ["bear", "cat-great", "crocodile", "dog-hunting", "dog-war", "horse", "snake-venomous", "wolf"];
const MUTANT = [
  "ant-giant",
  "bat-giant",
  "giant-gecko",
  "lizardfolk-savage",
  "spider-giant",
  "toad-giant",
  "wolf-dire",
];

function settingsOf(id: string): PresetId[] {
  if (ORDINARY.includes(id)) return PLANETSIDE;
  return MUTANT.includes(id) ? BLADES : SORCERY;
}

export const BESTIARY: Part = {
  creatures: [...MONSTERS, ...NPCS].map((each) => ({ ...each, presets: settingsOf(each.id) })),
  conditions: MONSTROUS_CONDITIONS,
};
