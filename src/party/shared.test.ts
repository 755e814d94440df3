import { range, read } from "@quantum-sheet/rules/base";
import { groupPool, undoEntry } from "@quantum-sheet/rules/model";
import fc from "fast-check";
import { encode } from "uqr";
import { expect, test } from "vitest";
import * as Y from "yjs";
import { hero, SEEDED } from "../rules/testing.ts";
import { newId } from "../storage/ids.ts";
import { FrameCollector, makeCode, textBehind } from "./codes.ts";
import { inviteLink, newKey, readInvite, relayAddress } from "./invite.ts";
import { Bundle, cardOf } from "./records.ts";
import { bundleOf, SharedState } from "./shared.ts";

const phone = (name) => new SharedState(new Y.Doc(), name);
const entry = (kind, session, amount, id = `${newId()}:0`) => ({ id, kind, session, amount, by: "Someone" });
const pool = (state) => groupPool(state.ledger());
const sync = (from, to) => Y.applyUpdate(to.doc, Y.encodeStateAsUpdate(from.doc));

test("two phones that start a game session at once are in the same one, and can overdraw it together", () => {
  const [a, b] = [phone("a"), phone("b")];
  for (const each of [a, b]) each.merge({ ledger: [entry("start", pool(each).nextSession, 1), entry("spend", 1, -1)] });
  sync(a, b);
  expect(pool(b)).toMatchObject({ session: 1, points: -1 });
});

test("updates and codes that are shuffled, repeated and delayed always converge", () => {
  const who = fc.nat(3);
  const step = fc.record({
    who,
    to: who,
    pick: fc.nat(),
    clock: fc.nat(),
    does: fc.constantFrom("spend", "earn", "undo", "card", "deliver", "deliver", "code"),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 10, maxLength: 60 }), (steps) => {
      const phones = range(0, 3).map((index) => phone(`p${index}`));
      const [sent, made, lastCard] = [[], new Map(), {}];
      for (const each of phones) each.doc.on("update", (update) => sent.push(update));
      for (const each of phones) each.merge({ ledger: [entry("start", 1, 4)] });

      for (const [index, { who, to, pick, clock, does }] of steps.entries()) {
        const mine = phones[who];
        const own = [...made.values()].filter((each) => each.who === who);
        if (does === "spend" || does === "earn") {
          const move = entry(does, 1, does === "spend" ? -1 : 1, `e${index}`);
          made.set(move.id, { who, move });
          mine.merge({ ledger: [move] });
        } else if (does === "undo" && own.length > 0) {
          const { move } = own[pick % own.length];
          made.delete(move.id);
          mine.merge({ ledger: [undoEntry(move)] });
        } else if (does === "card") {
          lastCard[`c${who}`] = index;
          mine.publishCard(cardOf(hero({ id: `c${who}`, heroPoints: index }), []), clock);
        } else if (does === "deliver") Y.applyUpdate(phones[to].doc, sent[pick % sent.length]);
        else if (does === "code")
          phones[to].merge(read(Bundle, JSON.parse(JSON.stringify(bundleOf(mine.read(), "party")))));
      }

      for (const each of phones) for (const update of [...sent].reverse()) Y.applyUpdate(each.doc, update);
      const expected = 4 + [...made.values()].reduce((total, { move }) => total + move.amount, 0);
      for (const each of phones) {
        expect(pool(each).points).toBe(expected);
        expect(Object.fromEntries(each.cards().map((card) => [card.id, card.heroPoints]))).toEqual(lastCard);
      }
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

test("whatever a peer sends is validated, and a bad record hides no good one", () => {
  const state = phone("a");
  state.merge({ ledger: [entry("start", 1, 4)] });
  const junk = [
    "{",
    "[]",
    7,
    { not: "text" },
    JSON.stringify(entry("spend", 1, 500)),
    JSON.stringify(entry("start", 1e12, 1)),
    "[".repeat(5000),
  ];
  for (const map of ["ledger", "cards", "parcels", "fates", "packs"])
    for (const [index, value] of junk.entries()) state.doc.getMap(map).set(`junk${index}`, value);
  expect(state.read()).toMatchObject({ ledger: [{ amount: 4 }], cards: [], parcels: [], fates: [], packs: [] });
});

test("a card holds neither notes nor gear", () => {
  expect(JSON.stringify(cardOf(hero({ notes: "my secret", items: [{ name: "stolen ring" }] }), []))).not.toMatch(
    /secret|ring/,
  );
});

test("after 50 game sessions with 7 players a code is a few small pictures, and carries the pool", async () => {
  const state = phone("a");
  const players = range(1, 7).map((number) =>
    hero({ id: newId(), name: `Player number ${number}`, skills: { combat: 2, stealth: 1, survival: 2 } }),
  );
  for (const session of range(1, 50)) {
    state.merge({
      ledger: [
        entry("start", session, 7),
        ...range(1, 20).map((move) => (move % 2 ? entry("spend", session, -1) : entry("earn", session, 1))),
      ],
    });
    state.merge({ fates: range(1, 5).map(() => ({ id: newId(), fate: "taken", order: session })) });
    for (const player of players) state.publishCard(cardOf({ ...player, heroPoints: session }, []), session);
  }
  const { frames } = await makeCode(JSON.stringify(bundleOf(state.read(), "party")));
  expect(frames.length).toBeLessThanOrEqual(4);
  for (const frame of frames) expect(encode(frame, { border: 0 }).size).toBeLessThanOrEqual(77);

  const collector = new FrameCollector();
  const whole = [frames[1], ...frames.toReversed()].map((frame) => collector.add(frame)).at(-1);
  const other = phone("b");
  other.merge(read(Bundle, JSON.parse(await textBehind(whole))));
  expect([pool(other).session, pool(other).points, other.cards().length]).toEqual([50, 7, 7]);
});

test("a code that is cut short, or swells past the limit, is refused", async () => {
  const { whole } = await makeCode("hello ".repeat(50));
  await expect(textBehind(whole.slice(0, -8))).rejects.toThrow("cut short");
  await expect(textBehind((await makeCode(" ".repeat(3_000_000))).whole)).rejects.toThrow("too much");
});

test("an invite holds a 128-bit key and the relay, all in the link's fragment", () => {
  const invite = { id: "0123456789ab", key: newKey(), relay: relayAddress(" https://example.org ") };
  const link = inviteLink(invite, "https://example.org/sheet/");
  expect([invite.key.length * 4, invite.relay, link.split("#")[0]]).toEqual([
    128,
    "wss://example.org/relay",
    "https://example.org/sheet/",
  ]);
  expect(readInvite(`Come and play! ${link}\n`)).toEqual(invite);
  expect(() => readInvite(link.slice(0, 60))).toThrow("not a whole invite");
});
