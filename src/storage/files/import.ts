import {
  type Character,
  changesBetween,
  type Library,
  type Line,
  RuleError,
  replaceCharacter,
} from "@quantum-sheet/rules";
import { playAction } from "../actions.ts";
import { copyName, entryId, type JournalEntry, newRow, type StoredPack } from "../records.ts";
import type { Occasion, Shelf, Writes } from "../shelf.ts";
import type { Incoming, IncomingCharacter } from "./incoming.ts";

export type Resolution = "both" | "replace" | "skip";

/** Something in the file that is already on this phone. */
export interface Clash {
  /** Unique among a file's characters and packs. */
  key: string;
  name: string;
  /** From what is here to what is in the file. Empty when they are the same. */
  differences: Line[];
}

/** The same text for the same data, whatever the order of its fields. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_field, held: unknown) =>
    held && typeof held === "object" && !Array.isArray(held)
      ? Object.fromEntries(Object.entries(held).sort(([a], [b]) => (a < b ? -1 : 1)))
      : held,
  );
}

function fieldsThatDiffer(here: object, there: object): string[] {
  const [mine, theirs] = [new Map(Object.entries(here)), new Map(Object.entries(there))];
  return [...new Set([...mine.keys(), ...theirs.keys()])].filter(
    (field) => canonical(mine.get(field)) !== canonical(theirs.get(field)),
  );
}

function differencesOf(fields: string[]): Line[] {
  return fields.length > 0 ? [{ text: `Fields that differ: ${fields.join(", ")}`, detail: true }] : [];
}

export function clashesOf(shelf: Shelf, incoming: Incoming): Clash[] {
  const characters = incoming.characters.flatMap(({ character }) => {
    const here = shelf.characters.get(character.id)?.character;
    if (!here) return [];
    const differences = [...changesBetween(here, character), ...differencesOf(fieldsThatDiffer(here, character))];
    return [{ key: character.id, name: here.name, differences }];
  });
  const packs = incoming.packs.flatMap(({ pack }) => {
    const here = shelf.packs.get(pack.id)?.pack;
    return here
      ? [{ key: `pack/${pack.id}`, name: here.name, differences: differencesOf(fieldsThatDiffer(here, pack)) }]
      : [];
  });
  return [...characters, ...packs];
}

function arrival({ journal, deletedAt }: IncomingCharacter, character: Character, now: number): Writes {
  const entries = journal.map(
    ({ at, day, title, lines, undone }, index): JournalEntry => ({
      at,
      day,
      title,
      lines,
      undone,
      id: entryId(`restored-${index}`, character.id),
      characterId: character.id,
      seq: index + 1,
    }),
  );
  return { characters: [{ ...newRow(character, now), deletedAt, seq: entries.length }], journal: entries };
}

/** The writes of a whole import, and the ids that its characters end up with. */
export function importWrites(
  shelf: Shelf,
  incoming: Incoming,
  resolutions: Readonly<Record<string, Resolution>>,
  library: Library,
  { stamp, now }: Occasion,
): { writes: Writes; ids: string[] } {
  function resolve(key: string, isHere: boolean): Resolution | "new" {
    const resolution = isHere ? resolutions[key] : "new";
    if (!resolution) throw new RuleError("Another window has just added this too. Nothing was imported: try again.");
    return resolution;
  }

  const taken = new Set(shelf.unreadable.keys());
  const parts = incoming.characters.map((each, index): Writes => {
    const { character } = each;
    const spareId = `${stamp}-${index}`;
    // A damaged record is never written over, and neither is an earlier character in the same file.
    const resolution = taken.has(character.id) ? "aside" : resolve(character.id, shelf.characters.has(character.id));
    taken.add(character.id);
    if (resolution === "skip") return {};
    if (resolution === "new") return arrival(each, character, now);
    if (resolution === "aside") return arrival(each, { ...character, id: spareId }, now);
    if (resolution === "both") {
      const sameName = shelf.characters.get(character.id)?.character.name === character.name;
      return arrival(
        each,
        { ...character, id: spareId, name: sameName ? copyName(character.name) : character.name },
        now,
      );
    }
    const action = { id: spareId, actor: character.id, procedure: replaceCharacter, args: { by: character } };
    const { writes } = playAction(shelf, { action }, library, { die: () => 1 }, { stamp, now });
    return { ...writes, characters: writes.characters?.map((row) => ({ ...row, deletedAt: each.deletedAt })) };
  });

  const packs = incoming.packs.flatMap(({ on, pack }, index): StoredPack[] => {
    const here = shelf.packs.get(pack.id);
    const resolution = shelf.unreadablePacks.has(pack.id) ? "both" : resolve(`pack/${pack.id}`, here !== undefined);
    const spareId = `${stamp}-${index}`;
    const arriving = { id: pack.id, on, pack, addedAt: now + index };
    if (resolution === "skip") return [];
    if (resolution === "both")
      return [{ ...arriving, id: spareId, pack: { ...pack, id: spareId, name: copyName(pack.name) } }];
    if (!here) return [arriving];
    // The pack that is replaced stays on the phone, switched off, so that nothing is lost.
    const old = { ...here.pack, id: spareId, name: `${here.pack.name.slice(0, 180)} (replaced)` };
    return [arriving, { ...here, id: spareId, on: false, pack: old }];
  });

  const known = new Set(shelf.ledger.map((entry) => entry.id));
  const characters = parts.flatMap((part) => part.characters ?? []);
  return {
    ids: characters.map((row) => row.id),
    writes: {
      packs,
      characters,
      journal: parts.flatMap((part) => part.journal ?? []),
      ledger: incoming.ledger.filter((entry) => !known.has(entry.id)),
      preferences: incoming.preferences,
    },
  };
}
