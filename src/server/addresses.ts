import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import { allowance, type Limits } from "./limits.ts";

/** One household has a whole /64 of IPv6, so that counts as one address. */
function plain(address: string): string {
  const bare = address.trim().replace(/^::ffff:(?=\d+\.)/i, "");
  if (!isIPv6(bare) || bare === "::1") return bare;
  const [head = [], tail = []] = bare.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return `${groups.slice(0, 4).map((group) => Number.parseInt(group, 16))}`;
}

/**
 * Whose caps a request counts against. A proxy on this machine adds its caller to the end of X-Forwarded-For;
 * anyone else could write anything there. A proxy that adds nothing would make all phones one, so they have no cap.
 */
export function addressOf({ socket, headers }: Pick<IncomingMessage, "socket" | "headers">): string | undefined {
  const peer = plain(socket.remoteAddress ?? "");
  if (!peer.startsWith("127.") && peer !== "::1") return peer;
  return plain(`${headers["x-forwarded-for"] ?? ""}`.split(",").at(-1) ?? "") || undefined;
}

const FORGET_MS = 120_000;

/** What one address is using. */
export class Address {
  /** Each of its sockets, and the party that it has named. */
  private readonly sockets = new Map<object, string | undefined>();
  private readonly mayArrive: (cost: number) => boolean;
  private readonly limits: Limits;
  private readonly forget: NodeJS.Timeout;

  constructor(limits: Limits, onForgotten: () => void) {
    this.limits = limits;
    this.mayArrive = allowance(limits.arrivalsPerSecond, 2 * limits.connectionsPerAddress);
    this.forget = setTimeout(() => this.sockets.size === 0 && onForgotten(), FORGET_MS).unref();
  }

  /** Gives the reason if it is refused. */
  arrive(socket: object): string | undefined {
    this.forget.refresh();
    if (this.sockets.size >= this.limits.connectionsPerAddress || !this.mayArrive(1))
      return "This relay has too many connections from your network.";
    this.sockets.set(socket, undefined);
    return undefined;
  }

  join(socket: object, topic: string): string | undefined {
    const parties = new Set([...this.sockets.values(), topic].filter(Boolean));
    if (parties.size > this.limits.partiesPerAddress) return "This relay has too many parties from your network.";
    this.sockets.set(socket, topic);
    return undefined;
  }

  leave(socket: object): void {
    if (this.sockets.delete(socket)) this.forget.refresh();
  }
}
