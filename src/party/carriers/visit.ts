import type { Connection } from "./connection.ts";
import type { Post } from "./post.ts";
import { Presence } from "./presence.ts";

export type Timer = ReturnType<typeof setTimeout>;

/** All that is true of one connection only. */
export class Visit {
  connection?: Connection;
  caughtUp = false;
  readonly presence = new Presence();
  /** The version that the broker holds of each name. */
  readonly atBroker = new Map<string, number>();
  readonly delivered = new Map<string, number>();
  /** Each version is cleared once, so phones that disagree on what is gone do not fight over it. */
  readonly cleared = new Map<string, number>();
  readonly pings = new Map<number, () => void>();
  /** Posts go one at a time, so that a failure names its cause. */
  sending?: { post: Post; bytes: number };
  /** Whether the jitter has passed, so that others' posts may go. */
  mending = false;
  /** Opening takes time, and messages must be heard in the order that they came. */
  inbox = Promise.resolve();
  readonly timers: Partial<Record<"deadline" | "echo" | "jitter", Timer>> = {};

  constructor(readonly turn: number) {}

  /** It is put off for as long as something more than answers to pings is arriving. */
  setDeadline(ms: number, onMissed: () => void): void {
    const heard = (): number => this.connection?.bytesHeard ?? 0;
    const before = heard();
    this.timers.deadline = setTimeout(() => (heard() - before > 100 ? this.setDeadline(ms, onMissed) : onMissed()), ms);
  }

  stopTimer(timer: keyof Visit["timers"]): void {
    clearTimeout(this.timers[timer]);
    this.timers[timer] = undefined;
  }

  endSending(): void {
    this.sending = undefined;
    this.stopTimer("echo");
  }
}
