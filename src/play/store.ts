import { RuleError } from "@quantum-sheet/rules/base";
import { create } from "zustand";
import type { Database } from "../storage/database.ts";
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

/** How long a write may take before the screen carries on from memory, and before it is tried again. */
const PATIENCE_MS = 2500;
const GIVE_UP_MS = 20_000;
const RETRY_MS = [300, 1000, 2000, 5000];

export type Trouble = "full" | "failing" | "unavailable" | "newer";

export interface Saving {
  /** What is stored, with any unsaved work laid over it. */
  snapshot: Snapshot;
  trouble?: Trouble;
}

export interface Clock {
  now(): number;
  /** Returns the way to call it off. */
  after(ms: number, run: () => void): () => void;
}

/** How the app's windows tell each other that they have written. */
export interface Channel {
  tell(): void;
  listen(heard: () => void): void;
}

export interface Surroundings {
  database: Pick<Database, "open" | "load" | "commit" | "onSuperseded">;
  clock: Clock;
  channel: Channel;
  onRefusal(error: unknown): void;
}

interface Waiting {
  command: Command;
  /** Whether the screen already shows it, from memory. */
  shown: boolean;
  done(applied: boolean): void;
}

/** One window's view of the database. It writes commands in order, and plays on from memory while it cannot. */
export class Store {
  readonly useSaving = create<Saving>(() => ({ snapshot: EMPTY_SNAPSHOT }));
  private readonly around: Surroundings;
  private stored = EMPTY_SNAPSHOT;
  private waiting: Waiting[] = [];
  private watched: Scope = {};
  /** What was being watched at the last read. */
  private read: Scope = {};
  private stale = true;
  private connection: "never" | "open" | "lost" = "never";
  private failures = 0;
  private cancelRetry?: () => void;
  /** Starts the wait before giving up afresh. */
  private keepWaiting?: () => void;
  private work: Promise<void> = Promise.resolve();

  constructor(around: Surroundings) {
    this.around = around;
    around.database.onSuperseded(() => this.useSaving.setState({ trouble: "newer" }));
    around.channel.listen(() => void this.refresh());
  }

  /** Writes what is waiting and rereads what is stale, one exchange at a time. It never rejects. */
  readonly flush = (): Promise<void> => {
    this.work = this.work.then(() => this.attempt());
    return this.work;
  };

  /** Resolves when the watched records have been reread, or when storage has been waited for long enough. */
  readonly refresh = (): Promise<void> => {
    this.stale = true;
    const patience = this.trouble ? 100 : PATIENCE_MS + 50;
    return new Promise((resolve) => {
      const cancel = this.around.clock.after(patience, resolve);
      void this.flush().then(cancel).then(resolve);
    });
  };

  /** Keeps these records current on screen, also when another window changes them. */
  readonly watch = (scope: Scope): Promise<void> => {
    this.watched = { ...this.watched, ...scope };
    return this.refresh();
  };

  /** Whether these records have been read, and are being kept current. */
  readonly isWatching = ({ roster, characters = [] }: Scope): boolean =>
    [this.watched, this.read].every(
      (scope) => (!roster || scope.roster) && characters.every((id) => scope.characters?.includes(id)),
    );

  /**
   * Resolves to true once the change is on screen: after it is stored or, if storage is failing, from memory.
   * A refusal is told to the player, and resolves to false.
   */
  readonly submit = (command: Command): Promise<boolean> =>
    new Promise((done) => {
      const entry = { command, done, shown: false };
      this.waiting.push(entry);
      if (this.trouble === "newer")
        this.refuse(
          entry,
          new RuleError("A newer version of Quantum Sheet owns this data. Update the app to make changes."),
        );
      else if (this.trouble) this.carryOnInMemory(this.trouble);
      else void this.flush();
    });

  readonly change = (
    scope: Scope,
    apply: (snapshot: Snapshot, occasion: Occasion) => Writes,
    tell?: Command["onProgress"],
  ): Promise<boolean> => {
    const occasion = { stamp: newId(), now: this.around.clock.now() };
    const onProgress =
      tell &&
      ((share: number): void => {
        this.keepWaiting?.();
        tell(share);
      });
    return this.submit({ scope, onProgress, id: occasion.stamp, apply: (snapshot) => apply(snapshot, occasion) });
  };

  readonly unsavedCommands = (): Command[] => this.waiting.map(({ command }) => command);

  readonly currentSnapshot = (): Snapshot => this.useSaving.getState().snapshot;

  private get trouble(): Trouble | undefined {
    return this.useSaving.getState().trouble;
  }

  private show(snapshot: Snapshot, trouble?: Trouble): void {
    this.useSaving.setState({ snapshot, trouble: this.trouble === "newer" ? "newer" : trouble });
  }

  private refuse(entry: Waiting, error: unknown): void {
    this.waiting = this.waiting.filter((each) => each !== entry);
    this.around.onRefusal(error);
    entry.done(false);
  }

  /** Lays unsaved commands over `snapshot`. */
  private overlay(snapshot: Snapshot, entries: Waiting[]): Snapshot {
    return entries.reduce((sum, entry) => {
      try {
        const next = withWrites(sum, entry.command.apply(sum));
        entry.shown = true;
        entry.done(true);
        return next;
      } catch (error) {
        this.refuse(entry, error);
        return sum;
      }
    }, snapshot);
  }

  private carryOnInMemory(cause: Trouble): void {
    const unseen = this.waiting.filter(({ shown }) => !shown);
    this.show(this.overlay(this.currentSnapshot(), unseen), cause);
  }

  private troubleOf(error?: unknown): Trouble {
    const inner = error instanceof Error && "inner" in error ? error.inner : undefined;
    if ([error, inner].some((each) => each instanceof Error && each.name === "QuotaExceededError")) return "full";
    return this.connection === "never" ? "unavailable" : "failing";
  }

  private async exchange(abandoned: AbortSignal): Promise<void> {
    const { database, channel } = this.around;
    if (this.connection !== "open") {
      const { newer } = await database.open();
      if (abandoned.aborted) return;
      if (newer) this.useSaving.setState({ trouble: "newer" });
      this.connection = "open";
    }
    const batch = this.trouble === "newer" ? [] : [...this.waiting];
    const reload = this.stale && this.watched;
    this.stale = false;
    const commands = batch.map(({ command }) => command);
    const committed = batch.length > 0 ? await database.commit(commands, this.stored) : undefined;
    const written = committed?.snapshot ?? this.stored;
    const snapshot = reload ? await database.load(reload, written) : written;
    if (abandoned.aborted) return;

    this.stored = snapshot;
    if (reload) this.read = reload;
    this.failures = 0;
    this.waiting = this.waiting.filter((entry) => !batch.includes(entry));
    const shown = this.waiting.filter((entry) => entry.shown);
    this.show(this.overlay(snapshot, shown));
    for (const entry of batch) {
      if (committed?.refusals.has(entry.command.id)) this.refuse(entry, committed.refusals.get(entry.command.id));
      else entry.done(true);
    }
    if (committed) channel.tell();
    // What was played from memory during a slow write has asked for no write of its own.
    if (shown.length > 0 && this.trouble !== "newer") void this.flush();
  }

  private async attempt(): Promise<void> {
    if (!this.stale && this.waiting.length === 0) return;
    const { clock } = this.around;
    this.cancelRetry?.();
    const abandon = new AbortController();
    const cancelPatience = clock.after(PATIENCE_MS, () => {
      // A long command is in trouble only once it stops getting on.
      if (!this.waiting.some(({ command }) => command.onProgress)) this.carryOnInMemory(this.troubleOf());
    });
    let cancelGivingUp: (() => void) | undefined;
    this.keepWaiting = () => {
      cancelGivingUp?.();
      cancelGivingUp = clock.after(GIVE_UP_MS, () => abandon.abort());
    };
    this.keepWaiting();
    try {
      const givenUp = new Promise((_, reject) => abandon.signal.addEventListener("abort", reject));
      await Promise.race([this.exchange(abandon.signal), givenUp]);
    } catch (error) {
      if (this.connection === "open") this.connection = "lost";
      this.stale = true;
      this.carryOnInMemory(this.troubleOf(error));
      this.cancelRetry = clock.after(RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)] ?? 0, this.flush);
    } finally {
      cancelPatience();
      cancelGivingUp?.();
    }
  }
}
