import { RuleError } from "@quantum-sheet/rules/base";
import { type LedgerEntry, REFEREE, undoEntry } from "@quantum-sheet/rules/model";
import { type ActorRow, writableActor, writesOf } from "./actor-rows.ts";
import type { JournalEntry } from "./records.ts";
import { reversed } from "./reversal.ts";
import { entryOf, type Occasion, type Snapshot, type Writes } from "./snapshot.ts";

function overtaken(row: ActorRow): RuleError {
  return new RuleError(
    `${"desk" in row ? "The Referee's desk" : row.character.name} has changed since then, so that action stands as it is. To take it back, first undo what came after it there.`,
  );
}

/** The row as it was before this entry's action. */
export function rewound(row: ActorRow, entry: JournalEntry | undefined): ActorRow {
  if (entry?.undone) throw new RuleError("That action has been undone.");
  if (!entry?.undo || entry.unfinished) return row;
  if (row.revision !== entry.undo.actionId) throw overtaken(row);
  return { ...reversed(row, entry.undo).row, revision: entry.undo.previous };
}

/** The ledger only grows: an amendment keeps the entries that it still has, and takes back the rest. */
export function reconcile(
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

export function owing(row: ActorRow, actionId: string, owes: boolean): ActorRow {
  const owed = [...(row.owed ?? []).filter((id) => id !== actionId), ...(owes ? [actionId] : [])];
  return { ...row, owed: owed.length > 0 ? owed : undefined };
}

/** Undoes an action on every record that it touched or, with `undone` false, makes it again. */
export function turnAction(
  snapshot: Snapshot,
  actionId: string,
  actors: readonly string[],
  undone: boolean,
  { stamp, now }: Occasion,
): Writes {
  const rows: ActorRow[] = [];
  const journal: JournalEntry[] = [];
  const added: LedgerEntry[] = [];
  for (const id of actors) {
    // A character erased since then has nothing to take back.
    if (id !== REFEREE && !snapshot.characters.has(id) && !snapshot.unreadable.has(id)) continue;
    const row = writableActor(snapshot, id);
    const entry = entryOf(snapshot, actionId, id);
    if (!entry?.undo || (entry.undone ?? false) === undone) throw overtaken(row);
    const waiting = (row.redo ?? []).filter((each) => each.actionId !== actionId);
    const redo = undone ? [...waiting, { actionId, actors: [...actors], title: entry.title }] : waiting;
    if (entry.unfinished) {
      rows.push({ ...owing(row, actionId, !undone && id === actors[0]), redo });
      journal.push({ ...entry, undone });
      continue;
    }
    const { previous } = entry.undo;
    if (row.revision !== (undone ? actionId : previous)) throw overtaken(row);
    const turned = reversed(row, entry.undo);
    const ledger = undone ? reconcile(entry.undo.ledger, [], stamp) : reconcile([], entry.undo.ledger, stamp);
    rows.push({ ...turned.row, redo, changedAt: now, revision: undone ? previous : actionId });
    journal.push({
      ...entry,
      undone,
      undo: { ...entry.undo, ...turned.inverse, ledger: undone ? entry.undo.ledger : ledger.standing },
    });
    added.push(...ledger.added);
  }
  return { ...writesOf(rows), journal, ledger: added };
}
