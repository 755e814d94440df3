import type { Post } from "./post.ts";

/** A stock broker drops a message, or the line, without a word. So only a repeat tells it from a bad network. */
const TRIES = 3;

/** The posts that a broker does not take. Each is given up until it changes, so that the rest get through. */
export class Rejections {
  private readonly failed = new Map<string, { version: number; tries: number; reason: string }>();

  note({ name, version }: Post, reason: string, certain: boolean): void {
    const tries = certain ? TRIES : (this.failed.get(name)?.tries ?? 0) + 1;
    this.failed.set(name, { version, tries, reason });
  }

  forget(name: string): void {
    this.failed.delete(name);
  }

  reasonFor({ name, version }: Post): string | undefined {
    const failure = this.failed.get(name);
    return failure?.version === version && failure.tries >= TRIES ? failure.reason : undefined;
  }

  /** Gives each one more try. */
  relent(): void {
    for (const failure of this.failed.values()) failure.tries = Math.min(failure.tries, TRIES - 1);
  }
}
