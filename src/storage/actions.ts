import {
  type Action,
  Character,
  changesBetween,
  type DiceSource,
  diceGiven,
  journalLines,
  type LedgerEntry,
  type Library,
  RuleError,
  type Run,
  read,
  run,
  undoEntry,
} from "@quantum-sheet/rules";
import { applyPatches, enablePatches, type Patch, produceWithPatches } from "immer";
import { entryId, type JournalEntry, type StoredCharacter } from "./records.ts";
import { type Occasion, type Shelf, type Writes, writableRow } from "./shelf.ts";

enablePatches();

export interface ActionRequest {
  action: Action;
  /** Other characters that the action may touch. */
  others?: readonly string[];
  /** Names the field being typed in. Its keystrokes share one journal entry. */
  field?: string;
}

function entryOf(shelf: Shelf, actionId: string, characterId: string): JournalEntry | undefined {
  return shelf.recent.get(characterId)?.find((entry) => entry.id === entryId(actionId, characterId));
}

function overtaken({ character }: StoredCharacter): RuleError {
  return new RuleError(`${character.name} has changed since then, so that action stands as it is.`);
}

/** The row as it was before this entry's action. */
function rewound(row: StoredCharacter, entry: JournalEntry | undefined): StoredCharacter {
  if (entry?.undone) throw new RuleError("That action has been undone.");
  if (!entry?.undo || entry.unfinished) return row;
  if (row.revision !== entry.undo.actionId) throw overtaken(row);
  return { ...row, revision: entry.undo.previous, character: applyPatches(row.character, entry.undo.patches) };
}

/** The ledger only grows: an amendment keeps the entries that it still has, and takes back the rest. */
function reconcile(
  had: LedgerEntry[],
  wanted: LedgerEntry[],
  stamp: string,
): { standing: LedgerEntry[]; added: LedgerEntry[] } {
  const spare = [...had];
  const standing = wanted.map((entry, index) => {
    const twin = spare.findIndex(
      (old) => old.kind === entry.kind && old.amount === entry.amount && old.session === entry.session,
    );
    return (twin < 0 ? undefined : spare.splice(twin, 1)[0]) ?? { ...entry, id: `${stamp}:${index}` };
  });
  return { standing, added: [...standing.filter((entry) => !had.includes(entry)), ...spare.map(undoEntry)] };
}

function patchesFor(id: string, reverse: Patch[]): Patch[] {
  return reverse.filter(({ path }) => path[0] === id).map((patch) => ({ ...patch, path: patch.path.slice(1) }));
}

/** Folds a further keystroke into the entry of the one before, if nothing has come between. */
function typedOn(shelf: Shelf, row: StoredCharacter, field: string, played: Run, now: number): Writes | undefined {
  const entry = shelf.recent.get(row.id)?.find((each) => !each.undone);
  if (entry?.undo?.field !== field || row.revision !== entry.undo.actionId) return undefined;
  const character = read(Character, played.world.characters[row.id]);
  const lines = changesBetween(rewound(row, entry).character, character);
  const older = entry.undo.patches;
  const covered = (patch: Patch): boolean =>
    patch.op === "replace" && older.some((old) => old.op === "replace" && old.path.join() === patch.path.join());
  const patches = [...patchesFor(row.id, played.reverse).filter((patch) => !covered(patch)), ...older];
  return {
    characters: [{ ...row, character, changedAt: now }],
    journal: [{ ...entry, lines, undo: { ...entry.undo, patches } }],
  };
}

/**
 * Plays an action against the stored records. If it is already in the journal this is an amendment:
 * the records are wound back and it is replayed with its new answers, in the same entry.
 */
export function playAction(
  shelf: Shelf,
  { action, others = [], field }: ActionRequest,
  library: Library,
  source: DiceSource,
  { stamp, now }: Occasion,
): { played: Run; writes: Writes } {
  const party = [action.actor, ...others];
  const earlier = entryOf(shelf, action.id, action.actor);
  const rows = party.map((id) => rewound(writableRow(shelf, id), entryOf(shelf, action.id, id)));
  const had = earlier?.undo?.ledger ?? [];
  const world = {
    characters: Object.fromEntries(rows.map((row) => [row.id, row.character])),
    ledger: shelf.ledger.filter((entry) => !had.some((own) => own.id === entry.id)),
  };
  const played = run(world, action, library, source);

  // A question is worth storing only if there are new dice behind it.
  const unfinished = played.question !== undefined;
  if (unfinished && diceGiven(played.answers) <= diceGiven(earlier?.action?.answers ?? {}))
    return { played, writes: {} };
  const idle = played.reverse.length + played.steps.length + played.entries.length === 0;
  if (idle && !earlier) return { played, writes: {} };
  const folded = field && typedOn(shelf, writableRow(shelf, action.actor), field, played, now);
  if (folded) return { played, writes: folded };

  const ledger = reconcile(had, unfinished ? [] : played.entries, stamp);
  const amendable = played.steps.length + played.offers.length > 0;
  const written = rows.map((row) => {
    const acts = row.id === action.actor;
    // Nothing is stored that could not be read back.
    const character = unfinished ? row.character : read(Character, played.world.characters[row.id]);
    const entry: JournalEntry = {
      id: entryId(action.id, row.id),
      characterId: row.id,
      seq: row.seq + 1,
      at: now,
      day: row.character.day,
      title: played.title,
      lines: acts ? journalLines(played) : changesBetween(row.character, character),
      unfinished,
      action:
        acts && amendable ? { procedure: action.procedure.id, args: action.args, answers: played.answers } : undefined,
      undo: {
        party,
        field,
        actionId: action.id,
        previous: row.revision,
        patches: unfinished ? [] : patchesFor(row.id, played.reverse),
        ledger: acts ? ledger.standing : [],
      },
    };
    return {
      entry,
      row: { ...row, character, seq: entry.seq, changedAt: now, revision: unfinished ? row.revision : action.id },
    };
  });
  return {
    played,
    writes: {
      characters: written.map(({ row }) => row),
      journal: written.map(({ entry }) => entry),
      ledger: ledger.added,
    },
  };
}

/** Undoes an action on every record that it touched or, with `undone` false, makes it again. */
export function turnAction(
  shelf: Shelf,
  actionId: string,
  party: readonly string[],
  undone: boolean,
  { stamp, now }: Occasion,
): Writes {
  const writes = { characters: [] as StoredCharacter[], journal: [] as JournalEntry[], ledger: [] as LedgerEntry[] };
  for (const id of party) {
    // A character erased since then has nothing to take back.
    if (!shelf.characters.has(id) && !shelf.unreadable.has(id)) continue;
    const row = writableRow(shelf, id);
    const entry = entryOf(shelf, actionId, id);
    if (!entry?.undo || (entry.undone ?? false) === undone) throw overtaken(row);
    if (entry.unfinished) {
      writes.journal.push({ ...entry, undone });
      continue;
    }
    const { previous, patches } = entry.undo;
    if (row.revision !== (undone ? actionId : previous)) throw overtaken(row);
    const [character, , inverse] = produceWithPatches(row.character, (draft) => applyPatches(draft, patches));
    const ledger = undone ? reconcile(entry.undo.ledger, [], stamp) : reconcile([], entry.undo.ledger, stamp);
    writes.characters.push({
      ...row,
      character: read(Character, character),
      changedAt: now,
      revision: undone ? previous : actionId,
    });
    writes.journal.push({
      ...entry,
      undone,
      undo: { ...entry.undo, patches: inverse, ledger: undone ? entry.undo.ledger : ledger.standing },
    });
    writes.ledger.push(...ledger.added);
  }
  return writes;
}
