import { REFEREE } from "@quantum-sheet/rules/model";
import { useOpenAction } from "../play/actions.ts";
import { notify } from "../play/notices.ts";
import { change, currentSnapshot, useSaving } from "../play/saving.ts";
import { entryOf, newestEntry, partyOf, rowOf, type Snapshot } from "../storage/snapshot.ts";
import { isSeated } from "../sync/membership.ts";
import { stateOf } from "../sync/merge.ts";
import type { Link, LinkState, Post } from "./carriers/link.ts";
import { commit, isFree } from "./commit.ts";
import { hear, useLine } from "./news.ts";
import { offerPosts, useArrived } from "./offers.ts";
import { followOpenAction } from "./open-action.ts";
import { wasPlayedByItself } from "./upkeep/by-itself.ts";
import { upkeep } from "./upkeep/upkeep.ts";

/** How often an open phone looks at the clock, and notes who is here. */
const TICK_MS = 5 * 60_000;

/** The last snapshot that was wholly stored. The party is never told what this phone might yet lose. */
let stored = currentSnapshot();
let line: { place: string; link: Promise<Link> } | undefined;
let upkeepDue = false;
let following: Promise<void> | undefined;

function posts(): Post[] {
  const records = stateOf(stored.records).records.map((record) => ({
    name: `r/${record.writer}`,
    version: record.version,
    body: () => record,
  }));
  return [...records, ...offerPosts(stored, partyOf(stored)?.offers ?? [])];
}

function isGone(name: string): boolean {
  const { gone, records } = stateOf(stored.records);
  const [kind, id = ""] = name.split("/");
  if (kind === "o") return !records.some(({ offers }) => offers.some(({ message }) => message === id));
  return kind === "r" && gone.has(id);
}

function onPost(name: string, _version: number, body: unknown): void {
  if (name.startsWith("o/")) useArrived.setState({ [name.slice(2)]: body });
  else if (name.startsWith("r/")) void hear([body], useLine.getState().present);
}

function onState(state: LinkState): void {
  const before = useLine.getState().present;
  useLine.setState({ refusal: undefined, ...state });
  if (before.join() !== state.present.join()) void hear([], [...before, ...state.present]);
}

/** Resolves once the last record has gone out, or has been waited for long enough. */
export async function hangUp(): Promise<void> {
  const link = line?.link;
  line = undefined;
  useLine.setState({ connected: false, present: [], refusal: undefined });
  await (await link)?.close();
}

function keepLine(): void {
  const party = partyOf(stored);
  const place = party?.relay ? [party.relay, party.key, party.writer].join(" ") : undefined;
  if (place === line?.place) return void line?.link.then((link) => link.update());
  void hangUp();
  if (!party || !place) return;
  // A link that is closing still asks for posts, and must not be handed those of another party.
  const same = (): boolean => stored.membership?.id === party.id && stored.membership.key === party.key;
  const options = { ...party, onPost, onState, posts: () => (same() ? posts() : []) };
  const link = import("./carriers/link.ts").then(
    ({ Link }) => new Link({ ...options, isGone: (name) => same() && isGone(name) }),
  );
  line = { place, link };
}

/** Tried in memory first, so that a tap that changes nothing for the party costs no second write. */
function scheduleUpkeep(): void {
  if (upkeepDue) return;
  upkeepDue = true;
  setTimeout(async () => {
    const { snapshot, trouble } = useSaving.getState();
    const trial = { stamp: "trial", now: Date.now(), hands: { isFree, die: () => 1 } };
    const needed = !trouble && Object.keys(upkeep(snapshot, trial)).length > 0;
    if (needed && !(await commit(() => ({})))) return void setTimeout(() => (upkeepDue = false), TICK_MS);
    upkeepDue = false;
    if (needed) scheduleUpkeep();
  });
}

function tellOfLosses(before: Snapshot, after: Snapshot): void {
  const [was, party] = [partyOf(before), after.membership];
  if (!was || was.id !== party?.id) return;
  if (party.removed) return notify({ text: "The party's lead has removed this phone from the party." });
  const { seats } = stateOf(after.records);
  for (const { request } of party.left ? [] : party.stash)
    if (request.dropped && was.stash.some((own) => own.request.id === request.id && !own.request.dropped))
      notify({ text: "Someone else got there first", detail: request.what });
  for (const { id } of was.seats) {
    const name = !isSeated(party, id) && seats.get(id)?.card.name;
    if (name) notify({ text: `${name} now plays from another phone`, detail: "Bring them in again to play here." });
  }
}

/** What a fight did here with no tap is said, as any other action is. */
function tellOfFight(before: Snapshot, after: Snapshot): void {
  for (const id of [REFEREE, ...(partyOf(after)?.seats.map((seat) => seat.id) ?? [])]) {
    const entry = newestEntry(after, id);
    if (
      !entry?.undo ||
      !wasPlayedByItself(entry) ||
      (rowOf(before, id)?.seq ?? 0) >= entry.seq ||
      !before.recent.has(id)
    )
      continue;
    const said = entry.lines.flatMap(({ text, value, detail }) => (detail ? [] : [value ? `${text} ${value}` : text]));
    if (said.length > 0 || id !== REFEREE) notify({ text: entry.title, detail: said.join(" · ") || undefined });
  }
}

/** The Referee is told of what a player's Undo has taken off the desk. */
function tellOfTakingBack(before: Snapshot, after: Snapshot): void {
  const { revision } = before.desk;
  const entry = revision === undefined ? undefined : entryOf(after, revision, REFEREE);
  if (!entry?.undone) return;
  if (stateOf(after.records).calls.some(({ call }) => call.withdrawn && call.id === entry.undo?.answers?.id))
    notify({ text: `Taken back: ${entry.title}` });
}

function follow(): void {
  const { snapshot, trouble } = useSaving.getState();
  if (trouble) return;
  tellOfLosses(stored, snapshot);
  tellOfFight(stored, snapshot);
  tellOfTakingBack(stored, snapshot);
  stored = snapshot;
  keepLine();
  if (partyOf(snapshot)) scheduleUpkeep();
}

function wake(): void {
  if (document.hidden) return;
  void line?.link.then((link) => link.wake());
  scheduleUpkeep();
}

function tick(): void {
  const { present } = useLine.getState();
  if (!document.hidden && !useSaving.getState().trouble && partyOf(stored)) void hear([], present);
}

/** From now on, follows whichever party this phone is in. */
export function followParty(): Promise<void> {
  following ??= (async () => {
    const { offers = [], seats = [], running } = partyOf(currentSnapshot()) ?? {};
    // The offered are sent from memory, and calls to the seated are previewed from it.
    const characters = [...offers.filter(({ kind }) => kind === "character"), ...seats].map(({ id }) => id);
    if (running) characters.push(REFEREE);
    if (characters.length > 0) await change({ characters }, () => ({}));
    follow();
    useSaving.subscribe(follow);
    followOpenAction();
    // What waited for a dialog to close goes ahead.
    useOpenAction.subscribe(({ open }) => !open && follow());
    setInterval(tick, TICK_MS);
    document.addEventListener("visibilitychange", wake);
    for (const event of ["online", "offline", "pageshow"]) addEventListener(event, wake);
  })();
  return following;
}
