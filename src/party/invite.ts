import { FileError } from "@quantum-sheet/rules/base";
import type { Membership } from "../storage/records.ts";

export type Invite = Omit<Membership, "characters">;

export function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );
}

/** 128 random bits. */
export function newKey(): string {
  return randomHex(16);
}

/** A relay's address as people type it: a bare host, an https:// link, or wss://. Empty means none. */
export function relayAddress(typed: string): string {
  const text = typed.trim();
  if (text === "") return "";
  let url: URL;
  try {
    url = new URL(text.includes("://") ? text : `wss://${text}`);
  } catch {
    throw new FileError("That is not a relay's address. Write it as wss://example.org/relay.");
  }
  const scheme = { "http:": "ws:", "https:": "wss:", "ws:": "ws:", "wss:": "wss:" }[url.protocol];
  if (!scheme || text.length > 300)
    throw new FileError("A relay's address starts with wss://, and is under 300 characters.");
  return `${scheme}//${url.host}${url.pathname === "/" ? "/relay" : url.pathname}`;
}

/** All of it is in the fragment, which browsers never send to a server. */
export function inviteLink({ id, key, relay }: Invite, appUrl: string): string {
  return `${appUrl}#/join/${id}-${key}${relay && `-${btoa(relay).replaceAll("/", "_").replaceAll("+", "-").replaceAll("=", "")}`}`;
}

const INVITE = /(?:^|\/)([0-9a-f]{12})-([0-9a-f]{32})(?:-([\w-]{1,400}))?(?![\w-])/;

export function isInvite(text: string): boolean {
  return INVITE.test(text.trim());
}

export function readInvite(text: string): Invite {
  const [, id, key, relay = ""] = INVITE.exec(text.trim().slice(0, 2000)) ?? [];
  if (!id || !key || relay.length % 4 === 1)
    throw new FileError("That is not a whole invite. Copy the link again from the phone that started the party.");
  return { id, key, relay: relayAddress(atob(relay.replaceAll("_", "/").replaceAll("-", "+"))) };
}
