import type { Article } from "./articles/article.ts";
import { BASICS } from "./articles/basics.ts";
import { CHARACTERS } from "./articles/characters.ts";
import { COMBAT } from "./articles/combat.ts";
import { CONTAMINATION } from "./articles/contamination.ts";
import { CRAFTING } from "./articles/crafting.ts";
import { EQUIPMENT } from "./articles/equipment.ts";
import { EXPLORATION } from "./articles/exploration.ts";
import { MONSTERS } from "./articles/monsters.ts";
import { RED_ZONE } from "./articles/red-zone.ts";
import { SORCERY } from "./articles/sorcery.ts";
import { TREASURE } from "./articles/treasure.ts";

export const ARTICLES: Article[] = [
  ...BASICS,
  ...CHARACTERS,
  ...EQUIPMENT,
  ...COMBAT,
  ...EXPLORATION,
  ...CONTAMINATION,
  ...SORCERY,
  ...MONSTERS,
  ...TREASURE,
  ...RED_ZONE,
  ...CRAFTING,
];
