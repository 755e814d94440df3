import {
  type Action,
  type DiceSource,
  diceGiven,
  journalLines,
  type LedgerEntry,
  type Library,
  REFEREE,
  RuleError,
  type Run,
  run,
  undoEntry,
} from "@quantum-sheet/rules";
import { applyPatches, enablePatches, type Patch, produceWithPatches } from "immer";
import { entryId, type JournalEntry } from "./records.ts";
import { type Occasion, poolLedger, type Shelf, type Writes } from "./shelf.ts";
import {
  asIn,
  contentsOf,
  linesBetween,
  patchesFor,
  type Subject,
  withContents,
  worldOf,
  writableSubject,
  writesOf,
} from "./subjects.ts";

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

function overtaken(row: Subject): RuleError {
  return new RuleError(
    `${"desk" in row ? "The Referee's desk" : row.character.name} has changed since then, so that action stands as it is. To take it back, first undo what came after it there.`,
  );
}

/** The row as it was before this entry's action. */
function rewound(row: Subject, entry: JournalEntry | undefined): Subject {
  if (entry?.undone) throw new RuleError("That action has been undone.");
  if (!entry?.undo || entry.unfinished) return row;
  if (row.revision !== entry.undo.actionId) throw overtaken(row);
  return { ...withContents(row, applyPatches(contentsOf(row), entry.undo.patches)), revision: entry.undo.previous };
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

/** Folds a further keystroke into the entry of the one before, if nothing has come between. */
function typedOn(shelf: Shelf, row: Subject, field: string, played: Run, now: number): Writes | undefined {
  const entry = shelf.recent.get(row.id)?.find((each) => !each.undone);
  if (entry?.undo?.field !== field || row.revision !== entry.undo.actionId) return undefined;
  const typed = asIn(played.world, row);
  const lines = linesBetween(rewound(row, entry), typed);
  const older = entry.undo.patches;
  const covered = (patch: Patch): boolean =>
    patch.op === "replace" && older.some((old) => old.op === "replace" && old.path.join() === patch.path.join());
  const patches = [...patchesFor(row, played.reverse).filter((patch) => !covered(patch)), ...older];
  return {
    ...writesOf([{ ...typed, changedAt: now }]),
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
  const rows = party.map((id) => rewound(writableSubject(shelf, id), entryOf(shelf, action.id, id)));
  const had = earlier?.undo?.ledger ?? [];
  const world = {
    ...worldOf(rows),
    ledger: poolLedger(shelf).filter((entry) => !had.some((own) => own.id === entry.id)),
  };
  const played = run(world, action, library, source);

  // A question is worth storing only if there are new dice behind it.
  const unfinished = played.question !== undefined;
  if (unfinished && diceGiven(played.answers) <= diceGiven(earlier?.action?.answers ?? {}))
    return { played, writes: {} };
  const idle = played.reverse.length + played.steps.length + played.entries.length === 0;
  if (idle && !earlier) return { played, writes: {} };
  const folded = field && typedOn(shelf, writableSubject(shelf, action.actor), field, played, now);
  if (folded) return { played, writes: folded };

  const entries = played.entries.map((entry) => ({ ...entry, party: shelf.preferences.party?.id }));
  const ledger = reconcile(had, unfinished ? [] : entries, stamp);
  const amendable = played.steps.length + played.offers.length > 0;
  const written = rows.map((row) => {
    const acts = row.id === action.actor;
    const after = unfinished ? row : asIn(played.world, row);
    const entry: JournalEntry = {
      id: entryId(action.id, row.id),
      characterId: row.id,
      seq: row.seq + 1,
      at: now,
      day: "desk" in row ? 0 : row.character.day,
      title: played.title,
      lines: acts ? journalLines(played) : linesBetween(row, after),
      unfinished,
      action:
        acts && amendable
          ? {
              procedure: action.procedure.id,
              args: action.args,
              answers: played.answers,
              companions: action.companions,
            }
          : undefined,
      undo: played.final
        ? undefined
        : {
            party,
            field,
            actionId: action.id,
            previous: row.revision,
            patches: unfinished ? [] : patchesFor(row, played.reverse),
            ledger: acts ? ledger.standing : [],
          },
    };
    return {
      entry,
      row: { ...after, seq: entry.seq, changedAt: now, revision: unfinished ? row.revision : action.id },
    };
  });
  return {
    played,
    writes: {
      ...writesOf(written.map(({ row }) => row)),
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
  const rows: Subject[] = [];
  const journal: JournalEntry[] = [];
  const added: LedgerEntry[] = [];
  for (const id of party) {
    // A character erased since then has nothing to take back.
    if (id !== REFEREE && !shelf.characters.has(id) && !shelf.unreadable.has(id)) continue;
    const row = writableSubject(shelf, id);
    const entry = entryOf(shelf, actionId, id);
    if (!entry?.undo || (entry.undone ?? false) === undone) throw overtaken(row);
    if (entry.unfinished) {
      journal.push({ ...entry, undone });
      continue;
    }
    const { previous, patches } = entry.undo;
    if (row.revision !== (undone ? actionId : previous)) throw overtaken(row);
    const [contents, , inverse] = produceWithPatches(contentsOf(row), (draft) => applyPatches(draft, patches));
    const ledger = undone ? reconcile(entry.undo.ledger, [], stamp) : reconcile([], entry.undo.ledger, stamp);
    rows.push({ ...withContents(row, contents), changedAt: now, revision: undone ? previous : actionId });
    journal.push({
      ...entry,
      undone,
      undo: { ...entry.undo, patches: inverse, ledger: undone ? entry.undo.ledger : ledger.standing },
    });
    added.push(...ledger.added);
  }
  return { ...writesOf(rows), journal, ledger: added };
}
