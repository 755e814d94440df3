import { type Shelf, type Writes, writableRow } from "./shelf.ts";

/** Removes a deleted character for good. What it spent still counts in the pool, under no name. */
export function erasing(shelf: Shelf, id: string): Writes {
  const { deletedAt, character } = writableRow(shelf, id);
  if (!deletedAt) return {};
  const namesake = [...shelf.characters.values()].some((row) => row.id !== id && row.character.name === character.name);
  const own = shelf.ledger.filter(({ actor, by }) => actor === id || (by === character.name && !namesake));
  return { erased: [id], ledger: own.map(({ actor: _actor, ...entry }) => ({ ...entry, by: "Someone" })) };
}
