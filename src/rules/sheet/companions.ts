import { sum } from "../base/numbers.ts";
import type { Character } from "../model/character.ts";
import type { Creature } from "../model/combatant.ts";
import { isOn, pickedUp } from "../model/item.ts";
import { keepOf } from "../model/keep.ts";
import { type CombatantSheet, creatureSheet } from "./combatant-sheet.ts";
import { packedRations, rationsLoad } from "./load.ts";

export function rationsOn(owner: Character, { id }: Creature): number {
  return packedRations(owner)[owner.companions.findIndex((each) => each.id === id)] ?? 0;
}

/** A creature's sheet, under all that it carries for its owner. */
export function companionSheet(owner: Character, companion: Creature): CombatantSheet {
  return creatureSheet(companion, {
    items: owner.items.filter((item) => isOn(item, companion)).map(pickedUp),
    rations: rationsLoad(owner, rationsOn(owner, companion)),
    counted: owner.settings.encumbrance,
  });
}

export function livingCompanions({ companions }: Character): Creature[] {
  return companions.filter((companion) => !creatureSheet(companion).death);
}

/** The Rations that all of a character's companions eat in a day. */
export function companionsNeed(character: Character): number {
  return sum(livingCompanions(character).map(({ statBlock }) => keepOf(statBlock).appetite));
}

/** Each in turn eats a whole meal or none. Returns the Rations left, and the ids of those that went without. */
export function feedCompanions(character: Character, rations: number): { rations: number; unfed: string[] } {
  const after: { rations: number; unfed: string[] } = { rations, unfed: [] };
  for (const { id, statBlock } of livingCompanions(character)) {
    const { appetite } = keepOf(statBlock);
    if (appetite > after.rations) after.unfed.push(id);
    else after.rations -= appetite;
  }
  return after;
}
