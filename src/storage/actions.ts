import { keeping, RuleError } from "@quantum-sheet/rules/base";
import { readCall, run } from "@quantum-sheet/rules/chapters";
import {
  type Action,
  type DiceSource,
  diceShown,
  journalLines,
  journalLinesFor,
  needsDialog,
  type Run,
} from "@quantum-sheet/rules/engine";
import { groupPool, type LedgerEntry, type Library, type Lot } from "@quantum-sheet/rules/model";
import { isSeated } from "../sync/membership.ts";
import type { OpenCall } from "../sync/record.ts";
import { type ActorRow, asIn, linesBetween, worldOf, writableActor, writesOf } from "./actor-rows.ts";
import { callsOf, playing, refuseUnlessOpen, sending, withdrawing } from "./calls.ts";
import { dealtBy } from "./dealers.ts";
import { entryId, type JournalEntry } from "./records.ts";
import { joined, reversalOf } from "./reversal.ts";
import { currencyOf, partySettings } from "./setting.ts";
import {
  entryOf,
  inSteps,
  newestEntry,
  type Occasion,
  partyOf,
  poolLedger,
  type Snapshot,
  type Writes,
} from "./snapshot.ts";
import { requesting, unheard } from "./stash.ts";
import { owing, reconcile, rewound } from "./undo.ts";

export interface ActionRequest {
  action: Action;
  /** Other characters that the action may touch. */
  others?: readonly string[];
  /** Names the field being typed in. Its keystrokes share one journal entry. */
  field?: string;
  /** The keystroke is an edit of what the one before left, and not the field's whole value. */
  onTop?: boolean;
  /** The call from another phone that it plays. */
  answers?: OpenCall;
  /** The goods that the lead has granted it from the stash. */
  unstashed?: Lot[];
}

/** The entry of the keystroke before this one, if nothing has come between. */
function beingTyped(snapshot: Snapshot, row: ActorRow, field: string | undefined): JournalEntry | undefined {
  const entry = newestEntry(snapshot, row.id);
  return field && entry?.undo?.field === field && row.revision === entry.undo.actionId ? entry : undefined;
}

/** Folds a keystroke that was played on top of the one before into that one's entry. */
function typedOn(row: ActorRow, entry: JournalEntry, played: Run, now: number): Writes {
  if (!entry.undo) return {};
  const typed = asIn(played.world, row);
  const lines = linesBetween(rewound(row, entry), typed);
  const reversal = joined(typed, reversalOf(row, typed, played.reverse), entry.undo);
  return {
    ...writesOf([{ ...typed, changedAt: now }]),
    journal: [{ ...entry, lines, undo: { ...entry.undo, ...reversal } }],
  };
}

/** An amendment is played with the pool that its action had, so it never charges a later game session. */
function poolFor(
  snapshot: Snapshot,
  earlier: JournalEntry | undefined,
): { party?: string; session: number; past: boolean } {
  const now = groupPool(poolLedger(snapshot));
  const present = { party: partyOf(snapshot)?.id, session: now.session };
  const { party, session } = (!earlier?.unfinished && (earlier?.undo?.pool ?? earlier?.undo?.ledger[0])) || present;
  return { party, session, past: party !== present.party || session < now.since || session > now.session };
}

/**
 * Plays an action against the stored records. If it is already in the journal this is an amendment:
 * the records are wound back and it is replayed with its new answers, in the same entry.
 * So is a further keystroke in a field, which therefore applies to the record as it was at focus.
 */
export function playAction(
  snapshot: Snapshot,
  request: ActionRequest,
  library: Library,
  source: DiceSource,
  { stamp, now }: Occasion,
): { played: Run; writes: Writes } {
  const { action: asked, others = [], field, onTop, answers, unstashed } = request;
  const present = writableActor(snapshot, asked.actor);
  const typing = beingTyped(snapshot, present, field);
  const action = typing?.undo && !onTop ? { ...asked, id: typing.undo.actionId } : asked;
  const earlier = entryOf(snapshot, action.id, action.actor);
  const actors = [...new Set([action.actor, ...others, ...(earlier?.undo?.actors ?? [])])];
  // It cannot be wound back, so playing it again would count it twice.
  if (earlier && !earlier.undo && !earlier.action)
    throw new RuleError(`${earlier.title} stands as it is, and can no longer be changed.`);
  if (answers && !earlier) refuseUnlessOpen(snapshot, answers);
  const rows = actors.map((id) => rewound(writableActor(snapshot, id), entryOf(snapshot, action.id, id)));
  const had = earlier?.undo?.ledger ?? [];
  const { past, ...pool } = poolFor(snapshot, earlier);
  const inPool = (entry: LedgerEntry): boolean =>
    entry.party === pool.party && (!past || entry.session <= pool.session) && !had.some((own) => own.id === entry.id);
  const ledgerThen = keeping(past ? snapshot.ledger : poolLedger(snapshot), inPool);
  const currency = "desk" in present ? currencyOf(snapshot) : partySettings(snapshot)?.currency;
  const played = run({ ...worldOf(rows), ledger: ledgerThen, currency }, action, library, source);
  // Whom it reaches is known only once it is played, and those it leaves alone get no journal entry.
  const reached = played.calls.filter((call) => isSeated(partyOf(snapshot), call.to) && readCall(call)?.joinsAction);
  if (reached.length > 0) {
    const wider = {
      ...request,
      action: { ...asked, answers: played.answers },
      others: [...others, ...reached.map(({ to }) => to)],
    };
    return playAction(snapshot, wider, library, source, { stamp, now });
  }

  const unfinished = played.question !== undefined;
  const { lots } = played.stashed;
  const told = earlier?.action?.answers;
  const onlyLooks = !earlier?.unfinished && told && JSON.stringify(told) === JSON.stringify(action.answers);
  // A question is worth storing only if there are new dice behind it, or the player has agreed to the action.
  const noNewDice = diceShown(played.answers) === diceShown(told ?? {});
  const onlyAsks = unfinished && noNewDice && (earlier ? !earlier.unfinished : !played.underWay);
  if (onlyLooks || onlyAsks) return { played, writes: {} };
  if (typing && onTop) return { played, writes: typedOn(present, typing, played, now) };
  if (
    !unfinished &&
    !played.facts[action.actor]?.length &&
    played.reverse.length + played.steps.length + played.entries.length + played.calls.length + lots.length === 0
  ) {
    if (typing) return { played, writes: { ...writesOf(rows), erasedEntries: [typing.id] } };
    if (!earlier && !answers) return { played, writes: {} };
  }

  const entries = played.entries.map((entry) => ({ ...entry, party: pool.party }));
  const ledger = reconcile(had, unfinished ? [] : entries, stamp);
  if (past && ledger.added.length > 0)
    throw new RuleError("That throw is from an earlier game session, so it cannot move the group pool now.");
  const madeBefore = earlier?.undo?.calls ?? [];
  const calls = unfinished ? madeBefore : callsOf(snapshot, madeBefore, played.calls, action.actor, stamp);
  const stashedBefore = earlier?.undo?.stashed;
  const stashed = unfinished ? stashedBefore : lots.length > 0 ? played.stashed : undefined;
  const restashed = JSON.stringify(stashed) !== JSON.stringify(stashedBefore);
  const amendable = unfinished || played.steps.length + played.offers.length > 0;
  const written = rows.map((row) => {
    const acts = row.id === action.actor;
    const after = unfinished ? row : asIn(played.world, row);
    const facts = played.facts[row.id] ?? [];
    const sender = acts ? answers?.from : action.actor;
    const entry: JournalEntry = {
      id: entryId(action.id, row.id),
      characterId: row.id,
      seq: row.seq + 1,
      at: now,
      day: "desk" in row ? 0 : row.character.day,
      title: played.title,
      lines: [...dealtBy(snapshot, facts, sender), ...(acts ? journalLines(played) : journalLinesFor(row.id, played))],
      facts: facts.length > 0 ? facts : undefined,
      unfinished,
      setAside: unfinished && source.rollRest,
      action:
        acts && amendable
          ? {
              procedure: action.procedure.id,
              args: action.args,
              answers: played.answers,
              members: action.members,
              now: action.now,
              preset: action.preset,
            }
          : undefined,
      undo: played.final
        ? undefined
        : {
            actors,
            field,
            pool,
            actionId: action.id,
            previous: row.revision,
            ...reversalOf(row, after, unfinished ? [] : played.reverse),
            ledger: acts ? ledger.standing : [],
            calls: acts && calls.length > 0 ? calls : undefined,
            answers: acts ? answers : undefined,
            stashed: acts ? stashed : undefined,
            unstashed: acts ? unstashed : undefined,
          },
    };
    return {
      entry,
      row: {
        ...owing(after, action.id, acts && unfinished),
        seq: entry.seq,
        changedAt: now,
        revision: unfinished ? row.revision : action.id,
        redo: undefined,
      },
    };
  });
  const own = {
    ...writesOf(written.map(({ row }) => row)),
    journal: written.map(({ entry }) => entry),
    ledger: ledger.added,
  };
  const dropped = madeBefore.filter((call) => !calls.includes(call));
  const fresh = calls.filter((call) => !madeBefore.includes(call));
  if (!answers && !restashed && dropped.length + fresh.length === 0) return { played, writes: own };
  const recalled = restashed && stashedBefore ? unheard(snapshot, action.id) : {};
  // Winding the action back has returned these goods here, and someone else may have them too.
  if (!recalled || dropped.some(({ goods }) => goods))
    throw new RuleError(`${played.title} has handed goods on, so it stands as it is.`);
  const held = needsDialog(played) && !source.rollRest;
  const writes = inSteps(snapshot, [
    () => ({ ...own, ...recalled }),
    (at) => (restashed && stashed ? requesting(at, { put: lots }, { held, action: action.id }, { stamp, now }) : {}),
    (at) => withdrawing(at, dropped, action.id),
    (at) => sending(at, fresh, action.id, held),
    (at) => (answers ? playing(at, answers, action.id, played, now) : {}),
  ]);
  return { played, writes };
}
