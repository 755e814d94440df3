import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import * as Y from "yjs";
import { newKey } from "../party/invite.ts";
import { Link, roomOf } from "../party/link.ts";
import { attachRelay, RELAY_LIMITS } from "./relay.ts";

vi.stubGlobal("WebSocket", WebSocket);
const soon = (read) => expect.poll(read, { timeout: 15_000 });
const opened = [];
afterEach(() => {
  for (const each of opened.splice(0)) each.close();
});

async function relay(limits = {}) {
  const server = createServer();
  attachRelay(server, { ...RELAY_LIMITS, ...limits });
  await once(server.listen(0, "127.0.0.1"), "listening");
  opened.push(server);
  return `ws://127.0.0.1:${server.address().port}/relay`;
}

function join(url, key) {
  const phone = { doc: new Y.Doc(), state: {} };
  opened.push(new Link({ url, key, doc: phone.doc, onChange: (state) => Object.assign(phone, { state }) }));
  return phone;
}

async function joined(url, key) {
  const phone = join(url, key);
  await soon(() => phone.state.live).toBe(true);
  return phone;
}

async function closeReason(url, message) {
  const socket = new WebSocket(url);
  await once(socket, "open");
  if (message) socket.send(message);
  return String((await once(socket, "close"))[1]);
}

test("a party hears its own members and no other party's", async () => {
  const [url, key] = [await relay(), newKey()];
  const [a, b, stranger] = await Promise.all([joined(url, key), joined(url, key), joined(url, newKey())]);
  a.doc.getMap("ledger").set("x", "1");
  await soon(() => b.doc.getMap("ledger").get("x")).toBe("1");
  expect(stranger.doc.getMap("ledger").size).toBe(0);
});

test("a room's name is no way in without its key", async () => {
  const text = (words) => [words.length, ...Buffer.from(words)];
  const greeting = Buffer.from([...text(roomOf(newKey())), 2, 0, ...text(newKey())]);
  expect(await closeReason(await relay(), greeting)).toBe("That is not this party's key.");
});

test("silence and nonsense are each refused in words", async () => {
  const url = await relay({ greetingMs: 200 });
  expect([await closeReason(url), await closeReason(url, Buffer.from([255, 255, 255]))]).toEqual([
    "No key was shown.",
    "That is not a party message.",
  ]);
});

test.each([
  ["connectionsPerParty", true, "A party can have 1 connections at once."],
  ["parties", false, "This relay has no room for another party."],
  ["connections", false, "This relay is full."],
])("past the cap on %s, a newcomer is told why", async (limit, sameParty, reason) => {
  const [url, key] = [await relay({ [limit]: 1 }), newKey()];
  await joined(url, key);
  const late = join(url, sameParty ? key : newKey());
  await soon(() => late.state.refusal).toBe(reason);
});

test.each([
  [{ messageBytes: 20_000 }, 1, 30_000, "too large to send"],
  [{ burst: 30, messagesPerSecond: 1 }, 100, 1, "Too many messages"],
])("past the cap %o, the sender is told why", async (limits, messages, bytes, reason) => {
  const phone = await joined(await relay(limits), newKey());
  for (let index = 0; index < messages; index++) phone.doc.getMap("cards").set(String(index), "x".repeat(bytes));
  await soon(() => phone.state.refusal).toContain(reason);
});

test("a document past its cap takes no more", async () => {
  const [url, key] = [await relay({ documentBytes: 20_000 }), newKey()];
  const [phone, other] = await Promise.all([joined(url, key), joined(url, key)]);
  phone.doc.getMap("cards").set("big", "x".repeat(30_000));
  await soon(() => other.doc.getMap("cards").size).toBe(1);
  phone.doc.getMap("cards").set("more", "x");
  await soon(() => phone.state.refusal).toContain("shared state is too large");
  expect(other.doc.getMap("cards").size).toBe(1);
});
