import { RuleError } from "@quantum-sheet/rules/base";
import { type LedgerEntry, REFEREE, undoEntry } from "@quantum-sheet/rules/model";
import { type ActorRow, writableActor, writesOf } from "./actor-rows.ts";
import { putAgain, sending, turningPlayed, withdrawing } from "./calls.ts";
import type { JournalEntry } from "./records.ts";
import { reversed } from "./reversal.ts";
import { entryOf, inSteps, type Occasion, partyOf, type Snapshot, type Writes } from "./snapshot.ts";
import { portionsIn, requesting, unstashing } from "./stash.ts";

/** Entries travel in codes, where each letter counts. */
const ID_LETTERS = 10;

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
    return (
      (twin < 0 ? undefined : spare.splice(twin, 1)[0]) ?? { ...entry, id: `${stamp.slice(-ID_LETTERS)}:${index}` }
    );
  });
  return { standing, added: [...standing.filter((entry) => !had.includes(entry)), ...spare.map(undoEntry)] };
}

export function owing(row: ActorRow, actionId: string, owes: boolean): ActorRow {
  const owed = [...(row.owed ?? []).filter((id) => id !== actionId), ...(owes ? [actionId] : [])];
  return { ...row, owed: owed.length > 0 ? owed : undefined };
}

/** Undoes an action on every record of this phone that it touched or, with `undone` false, makes it again. */
export function turnRecords(
  snapshot: Snapshot,
  actionId: string,
  actors: readonly string[],
  undone: boolean,
  { stamp, now }: Occasion,
): Writes {
  // Goods that have crossed between phones and back would have to cross again.
  const { answers, calls = [], stashed, unstashed } = entryOf(snapshot, actionId, actors[0] ?? "")?.undo ?? {};
  const once = stashed || unstashed || [answers, ...calls].some((call) => call?.goods);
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
    const redo = once ? [] : undone ? [...waiting, { actionId, actors: [...actors], title: entry.title }] : waiting;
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

/** Whether Undo can only ask for this action's goods, which come back once their receiver or the lead lets go of them. */
export function waitsForGoods({ undo }: JournalEntry): boolean {
  // Shares of a split go back to the stash, so the splitter waits for none of them.
  return Boolean(undo?.stashed?.own || (!undo?.unstashed && undo?.calls?.some(({ goods }) => goods)));
}

/** `turnRecords`, and what follows from it for the calls that the action made or played. */
export function turnAction(
  snapshot: Snapshot,
  actionId: string,
  actors: readonly string[],
  undone: boolean,
  occasion: Occasion,
): Writes {
  const entry = entryOf(snapshot, actionId, actors[0] ?? "");
  const { calls = [], answers } = entry?.undo ?? {};
  if (entry && undone && waitsForGoods(entry)) {
    if (!partyOf(snapshot)) throw new RuleError("That gift went to another phone, in a party that this one has left.");
    const { stashed } = entry.undo ?? {};
    const waiting = { action: actionId, actor: actors[0], undoes: [...actors] };
    if (stashed?.own)
      return requesting(snapshot, { take: portionsIn(stashed.lots), for: actors[0] }, waiting, occasion);
    // Of several gifts, some may be kept. Each that comes back is then taken back by a tap.
    return withdrawing(snapshot, calls, actionId, calls.length === 1 ? [...actors] : undefined);
  }
  const turned = turnRecords(snapshot, actionId, actors, undone, occasion);
  const again = undone ? calls : putAgain(snapshot, calls);
  const journal = turned.journal?.map((each) =>
    each.undo?.calls ? { ...each, undo: { ...each.undo, calls: again } } : each,
  );
  return inSteps(snapshot, [
    () => ({ ...turned, journal }),
    (at) => (undone ? withdrawing(at, calls, actionId) : sending(at, again, actionId)),
    (at) => (entry && undone ? unstashing(at, entry, occasion) : {}),
    (at) => (answers ? turningPlayed(at, answers, actionId, undone, occasion.now) : {}),
  ]);
}
