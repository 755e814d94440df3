import { byId } from "../base/lists.ts";
import { type Combatant, isCharacter } from "../model/combatant.ts";
import { tagsOfGear } from "../model/item.ts";
import type { Library } from "../model/library.ts";
import type { StatBlock } from "../model/world-entries.ts";
import type { CombatantSheet } from "./combatant-sheet.ts";
import { deriveStat } from "./stat.ts";

/** A stat block gives only a number, so its own tags and the armor among its gear say what that is made of. */
function makeOf({ tags = [], gear = [], robot }: StatBlock, { items }: Library): string[] {
  const suits = gear.flatMap((ref) => byId(items, ref) ?? []).filter(({ protection }) => protection);
  return [...tags, ...(robot ? ["metal"] : []), ...suits.flatMap((suit) => suit.tags)];
}

/** The points of Armor that would go if all that has this tag were taken off. */
export function armorMadeOf(combatant: Combatant, sheet: CombatantSheet, library: Library, tag: string): number {
  const sources = combatant.items.filter((item) => tagsOfGear(item).includes(tag)).map(({ id }) => `item:${id}`);
  if (!isCharacter(combatant) && makeOf(combatant.statBlock, library).includes(tag)) sources.push("stat-block");
  const rest = sheet.effects.filter(({ from }) => !sources.includes(from));
  return Math.max(0, sheet.armor.value - deriveStat("armor", [], rest).value);
}
