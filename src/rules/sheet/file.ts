import { FileError } from "../base/file-error.ts";
import { type Migration, migrate, read, readStored } from "../base/read.ts";
import { isRecord } from "../base/tidy.ts";
import { Character } from "../model/character.ts";
import { lookUp } from "../rule-texts/packs.ts";
import { identifySpent } from "./spent.ts";
import { capVitals } from "./vitals.ts";

const MIGRATIONS: Migration[] = [];

export const HELD_LISTS = ["traits", "conditions", "spells", "mutations"] as const;

/** `"traits": ["runner"]` is how a person writes it. */
function expandRefs(file: Record<string, unknown>): Record<string, unknown> {
  const expanded = { ...file };
  for (const kind of HELD_LISTS) {
    const entries = file[kind];
    if (Array.isArray(entries)) expanded[kind] = entries.map((ref) => (typeof ref === "string" ? { ref } : ref));
  }
  return expanded;
}

function giveIds(entries: { id: string }[], newId: () => string): void {
  const seen = new Set([""]);
  for (const entry of entries) {
    while (seen.has(entry.id)) entry.id = newId();
    seen.add(entry.id);
  }
}

function isResolved({ content, species, ...lists }: Character): boolean {
  return (
    lookUp(content, "species", species) !== undefined &&
    HELD_LISTS.every((kind) => lists[kind].every(({ ref }) => lookUp(content, kind, ref)))
  );
}

/**
 * The way in for a file: migrate, tidy, validate.
 * `newId` must give a different id on each call.
 */
export function readCharacter(value: unknown, newId: () => string): Character {
  return characterBy(read, value, newId);
}

export function readStoredCharacter(value: unknown, newId: () => string): Character {
  return characterBy(readStored, value, newId);
}

function characterBy(reader: typeof read, value: unknown, newId: () => string): Character {
  if (!isRecord(value)) throw new FileError("This is not a character: a character is a group of fields in { }.");
  const character = reader(Character, expandRefs(migrate(value, MIGRATIONS)));
  character.id ||= newId();
  for (const kind of [...HELD_LISTS, "items", "companions"] as const) giveIds(character[kind], newId);
  for (const item of character.items) {
    const bearer = item.place?.companion;
    if (item.carried || (bearer && !character.companions.some(({ id }) => id === bearer))) delete item.place;
  }
  // Until its entries are found, its true maxima are not known.
  if (isResolved(character)) capVitals(character);
  identifySpent(character);
  return character;
}

export function writeFile(contents: object): string {
  return `${JSON.stringify(contents, null, 2)}\n`;
}
