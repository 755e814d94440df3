import { HocuspocusProvider } from "@hocuspocus/provider";
import { toHexString } from "lib0/buffer";
import { digest } from "lib0/hash/sha256";
import * as v from "valibot";
import type * as Y from "yjs";
import type { Invite } from "./invite.ts";

const RETRY_MS = [500, 1000, 2000, 4000];
const REFUSED_RETRY_MS = 20_000;
const CONNECT_MS = 10_000;
const TOO_LARGE = 1009;
const REFUSED = 4400;

/** Browsers have no SHA-256 on a plain-HTTP page. The relay checks the key against this name. */
export function roomOf(key: string): string {
  return toHexString(digest(new TextEncoder().encode(key)));
}

/** Names the party in a code, so that a code made under another key is turned away. It gives no key away. */
export function markOf({ id, key }: Invite): string {
  return `${id}-${roomOf(`code/${key}`).slice(0, 8)}`;
}

export interface LinkState {
  live: boolean;
  /** The ids of the characters whose phones are connected. */
  present: string[];
  refusal?: string;
}

const Presence = v.object({ characters: v.pipe(v.array(v.string()), v.maxLength(50)) });

function refusalIn({ code, reason }: { code: number; reason: string }): string | undefined {
  if (code === TOO_LARGE) return "The party's shared state is too large to send. Change its key to start it afresh.";
  return code === REFUSED ? reason : undefined;
}

/** A connection to the relay that mends itself. Each attempt has a new socket, since a phone that slept may hold a dead one. */
export class Link {
  private provider?: HocuspocusProvider;
  private timer?: ReturnType<typeof setTimeout>;
  private failures = 0;
  private state: LinkState = { live: false, present: [] };
  private characters: string[] = [];
  private readonly options: { url: string; key: string; doc: Y.Doc; onChange(state: LinkState): void };

  constructor(options: Link["options"]) {
    this.options = options;
    this.reconnect();
  }

  private report(changes: Partial<LinkState>): void {
    this.state = { ...this.state, ...changes };
    this.options.onChange(this.state);
  }

  private drop(refusal?: string): void {
    this.close();
    this.report({ live: false, present: [], refusal });
    this.timer = setTimeout(
      () => this.reconnect(),
      refusal ? REFUSED_RETRY_MS : RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)],
    );
  }

  reconnect(): void {
    this.close();
    if (this.state.live) this.report({ live: false, present: [] });
    const { url, key, doc } = this.options;
    const provider: HocuspocusProvider = new HocuspocusProvider({
      url,
      document: doc,
      name: roomOf(key),
      token: key,
      // Given here, it runs before the provider can start a retry of its own.
      onClose: ({ event }) => this.provider === provider && this.drop(refusalIn(event)),
    });
    this.provider = provider;
    this.timer = setTimeout(() => this.drop(), CONNECT_MS);
    provider.on("synced", () => {
      clearTimeout(this.timer);
      this.failures = 0;
      this.report({ live: true, refusal: undefined });
    });
    provider.on("awarenessChange", ({ states }: { states: unknown[] }) => {
      if (this.provider === provider)
        this.report({ present: states.flatMap((each) => (v.is(Presence, each) ? each.characters : [])) });
    });
    this.announce(this.characters);
  }

  announce(characters: string[]): void {
    this.characters = characters;
    this.provider?.setAwarenessField("characters", characters);
  }

  close(): void {
    clearTimeout(this.timer);
    const { provider } = this;
    this.provider = undefined;
    provider?.destroy();
  }
}
