import {
  CHARACTER_FORMAT,
  type Character,
  FileError,
  LedgerEntry,
  type Library,
  migrate,
  PACK_FORMAT,
  type Pack,
  read,
  readCharacter,
  readPack,
  resolveRefs,
} from "@quantum-sheet/rules";
import * as v from "valibot";
import { newId } from "../ids.ts";
import { RESCUE_FORMAT } from "../raw.ts";
import { JournalEntry, type Preferences, readPackRow, readRow, unreadable } from "../records.ts";
import { BACKUP_FORMAT, Backup, type JournalText } from "./backup.ts";
import { parseJson } from "./json.ts";

export interface IncomingCharacter {
  character: Character;
  /** Oldest first. */
  journal: JournalText[];
  deletedAt?: number;
}

/** The whole of a file, read and valid. Nothing is stored until all of it is. */
export interface Incoming {
  characters: IncomingCharacter[];
  packs: { on: boolean; pack: Pack }[];
  ledger: LedgerEntry[];
  preferences?: Partial<Preferences>;
  /** Records that were already damaged when the file was written. */
  leftOut: string[];
}

const NOTHING: Incoming = { characters: [], packs: [], ledger: [], leftOut: [] };

function within<T>(part: string, readPart: () => T): T {
  try {
    return readPart();
  } catch (error) {
    throw error instanceof FileError ? new FileError(`${part}: ${error.message}`) : error;
  }
}

/** Keeps the rows that can be read, and names the rest. */
function salvage<T>(rows: unknown[], readOne: (raw: unknown) => T, leftOut: string[]): T[] {
  return rows.flatMap((raw) => {
    try {
      return [readOne(raw)];
    } catch (error) {
      const { name, reason } = unreadable("", raw, error);
      leftOut.push(`${name}: ${reason}`);
      return [];
    }
  });
}

const Holder = v.object({ pack: v.looseObject({}) });

function fromBackup(value: unknown): Incoming {
  const backup = read(Backup, migrate(value, []));
  const leftOut: string[] = [];
  // A row that the release which wrote the backup could not read may be readable now.
  const rows = salvage(
    backup.unreadable.filter((raw) => !v.is(Holder, raw)),
    readRow,
    leftOut,
  );
  const packRows = salvage(
    backup.unreadable.filter((raw) => v.is(Holder, raw)),
    readPackRow,
    leftOut,
  );
  const characters = backup.characters.map((each, index) => ({
    ...each,
    character: within(`Character ${index + 1} in the backup`, () => readCharacter(each.character, newId)),
  }));
  const packs = backup.packs.map(({ on, pack }, index) => ({
    on,
    pack: within(`Pack ${index + 1} in the backup`, () => readPack(pack)),
  }));
  return {
    leftOut,
    characters: [...characters, ...rows.map(({ character }) => ({ character, journal: [] }))],
    packs: [...packs, ...packRows],
    ledger: backup.groupPool,
    preferences: backup.preferences,
  };
}

const rows = v.optional(v.array(v.unknown()), () => []);
const Rescue = v.object({ tables: v.object({ characters: rows, journal: rows, ledger: rows, packs: rows }) });

function fromRescue(value: unknown): Incoming {
  const parsed = v.safeParse(Rescue, migrate(value, []));
  if (!parsed.success) throw new FileError('This rescue file lacks its "tables".');
  const { tables } = parsed.output;
  const leftOut: string[] = [];
  const journal = tables.journal.filter((row) => v.is(JournalEntry, row)).map((row) => v.parse(JournalEntry, row));
  return {
    leftOut,
    characters: salvage(tables.characters, readRow, leftOut).map(({ id, character, deletedAt }) => ({
      character,
      deletedAt,
      journal: journal.filter((entry) => entry.characterId === id).sort((a, b) => a.seq - b.seq),
    })),
    packs: salvage(tables.packs, readPackRow, leftOut),
    ledger: tables.ledger.filter((row) => v.is(LedgerEntry, row)),
  };
}

const Header = v.looseObject({ format: v.optional(v.pipe(v.string(), v.trim(), v.toLowerCase())) });

/** Reads a character, a backup, a pack or a rescue file, or throws a FileError that names the cause. */
export function readIncoming(text: string, library: Library): Incoming {
  const value = parseJson(text);
  if (Array.isArray(value))
    throw new FileError("This is not a character: the file holds a list in [ ], not fields in { }.");
  const { format } = read(Header, value);
  switch (format) {
    case CHARACTER_FORMAT:
      return {
        ...NOTHING,
        characters: [{ character: resolveRefs(readCharacter(value, newId), library), journal: [] }],
      };
    case PACK_FORMAT:
      return { ...NOTHING, packs: [{ on: true, pack: readPack(value) }] };
    case BACKUP_FORMAT:
      return fromBackup(value);
    case RESCUE_FORMAT:
      return fromRescue(value);
    default:
      throw new FileError(
        `This is not a character: the field "format" ${format ? `is "${format.slice(0, 60)}"` : "is missing"}, and should be "${CHARACTER_FORMAT}".`,
      );
  }
}
