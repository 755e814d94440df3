import { RuleError } from "@quantum-sheet/rules/base";
import { create } from "zustand";
import { Database } from "../storage/database.ts";
import { newId } from "../storage/ids.ts";
import {
  type Command,
  EMPTY_SNAPSHOT,
  type Occasion,
  type Scope,
  type Snapshot,
  type Writes,
  withWrites,
} from "../storage/snapshot.ts";
import { notifyRefusal } from "./notices.ts";

/** How long a write may take before the screen carries on from memory, and before it is tried again. */
const PATIENCE_MS = 2500;
const GIVE_UP_MS = 20_000;
const RETRY_MS = [300, 1000, 2000, 5000];

export type Trouble = "full" | "failing" | "unavailable" | "newer";

interface Saving {
  /** What is stored, with any unsaved work laid over it. */
  snapshot: Snapshot;
  trouble?: Trouble;
}

export const useSaving = create<Saving>(() => ({ snapshot: EMPTY_SNAPSHOT }));

export const database = new Database(() => useSaving.setState({ trouble: "newer" }));

interface Waiting {
  command: Command;
  /** Whether the screen already shows it, from memory. */
  shown: boolean;
  done(applied: boolean): void;
}

let stored = EMPTY_SNAPSHOT;
let waiting: Waiting[] = [];
let watched: Scope = {};
let stale = true;
let everOpened = false;
let connected = false;
let failures = 0;
let retry: ReturnType<typeof setTimeout> | undefined;
let work: Promise<void> = Promise.resolve();

const otherWindows = new BroadcastChannel("quantum-sheet");

function refuse(entry: Waiting, error: unknown): void {
  waiting = waiting.filter((each) => each !== entry);
  notifyRefusal(error);
  entry.done(false);
}

/** Lays the unsaved commands over `snapshot`. */
function overlay(snapshot: Snapshot, entries: Waiting[]): Snapshot {
  return entries.reduce((sum, entry) => {
    try {
      const next = withWrites(sum, entry.command.apply(sum));
      entry.shown = true;
      entry.done(true);
      return next;
    } catch (error) {
      refuse(entry, error);
      return sum;
    }
  }, snapshot);
}

function carryOnInMemory(cause: Trouble): void {
  const { snapshot, trouble } = useSaving.getState();
  const unseen = waiting.filter((entry) => !entry.shown);
  useSaving.setState({ snapshot: overlay(snapshot, unseen), trouble: trouble === "newer" ? trouble : cause });
}

function troubleOf(error: unknown): Trouble {
  const inner = error instanceof Error && "inner" in error ? error.inner : undefined;
  if ([error, inner].some((each) => each instanceof Error && each.name === "QuotaExceededError")) return "full";
  return everOpened ? "failing" : "unavailable";
}

async function exchange(abandoned: AbortSignal): Promise<void> {
  if (!connected) {
    if ((await database.open()).newer) useSaving.setState({ trouble: "newer" });
    everOpened = true;
    connected = true;
  }
  const readOnly = useSaving.getState().trouble === "newer";
  const batch = readOnly ? [] : [...waiting];
  const reload = stale;
  stale = false;
  const commands = batch.map((entry) => entry.command);
  const committed = batch.length > 0 ? await database.commit(commands, stored) : undefined;
  const written = committed?.snapshot ?? stored;
  const snapshot = reload ? await database.load(watched, written) : written;
  if (abandoned.aborted) return;

  stored = snapshot;
  failures = 0;
  waiting = waiting.filter((entry) => !batch.includes(entry));
  const onScreen = overlay(
    stored,
    waiting.filter((entry) => entry.shown),
  );
  useSaving.setState(({ trouble }) => ({ snapshot: onScreen, trouble: trouble === "newer" ? trouble : undefined }));
  for (const entry of batch) {
    if (committed?.refusals.has(entry.command.id)) refuse(entry, committed.refusals.get(entry.command.id));
    else entry.done(true);
  }
  if (committed) otherWindows.postMessage("changed");
}

async function attempt(): Promise<void> {
  if (!stale && waiting.length === 0) return;
  clearTimeout(retry);
  const impatient = setTimeout(() => carryOnInMemory(troubleOf(undefined)), PATIENCE_MS);
  const abandoned = AbortSignal.timeout(GIVE_UP_MS);
  try {
    await Promise.race([exchange(abandoned), new Promise((_, reject) => abandoned.addEventListener("abort", reject))]);
  } catch (error) {
    connected = false;
    stale = true;
    carryOnInMemory(troubleOf(error));
    retry = setTimeout(flush, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  } finally {
    clearTimeout(impatient);
  }
}

/** Writes what is waiting and rereads what is stale, one exchange at a time. It never rejects. */
export function flush(): Promise<void> {
  work = work.then(attempt);
  return work;
}

/** Resolves when the watched records have been reread, or when storage has been waited for long enough. */
export function refresh(): Promise<void> {
  stale = true;
  const patience = useSaving.getState().trouble ? 100 : PATIENCE_MS + 50;
  return Promise.race([flush(), new Promise<void>((resolve) => setTimeout(resolve, patience))]);
}

/** Keeps these records current on screen, also when another window changes them. */
export function watch(scope: Scope): Promise<void> {
  watched = { ...watched, ...scope };
  return refresh();
}

otherWindows.onmessage = () => void refresh();

/**
 * Resolves to true once the change is on screen: after it is stored or, if storage is failing, from memory.
 * A refusal is told to the player, and resolves to false.
 */
export function submit(command: Command): Promise<boolean> {
  const { trouble } = useSaving.getState();
  if (trouble === "newer") {
    notifyRefusal(new RuleError("A newer version of Quantum Sheet owns this data. Update the app to make changes."));
    return Promise.resolve(false);
  }
  return new Promise((done) => {
    waiting.push({ command, done, shown: false });
    if (trouble) carryOnInMemory(trouble);
    else void flush();
  });
}

export function change(scope: Scope, apply: (snapshot: Snapshot, occasion: Occasion) => Writes): Promise<boolean> {
  const occasion = { stamp: newId(), now: Date.now() };
  return submit({ scope, id: occasion.stamp, apply: (snapshot) => apply(snapshot, occasion) });
}

export function unsavedCommands(): Command[] {
  return waiting.map((entry) => entry.command);
}

export function currentSnapshot(): Snapshot {
  return useSaving.getState().snapshot;
}
