import { expect } from "@playwright/test";
import { mara } from "../e2e/support/app.ts";
import { startMosquitto } from "../e2e/support/mosquitto.ts";
import { gather, hero, test } from "../e2e/support/party.ts";
import { plant } from "../e2e/support/released.ts";
import { catchUp, Phone, playEvening, table, WEEK } from "../src/party/testing.ts";
import { hero as record } from "../src/rules/testing.ts";
import { STORES } from "../src/storage/tables.ts";
import { campaign } from "./cases.ts";
import { against, quantile, stopwatch, throttle, timeTap } from "./stopwatch.ts";

const CALLS = 20;
const TAPS = 30;

const ms = (times, share) => `${Math.round(quantile(times, share))} ms`;

for (const broker of ["the command", "Mosquitto"])
  test(`a call, through ${broker}`, async ({ phone }) => {
    const mosquitto = broker === "Mosquitto" ? await startMosquitto() : undefined;
    const [ash, bo] = [await phone(hero("Ash"), { direct: true }), await phone(hero("Bo"), { direct: true })];
    await gather([ash, bo], mosquitto?.url);
    await ash.expectStatus(/Live/);
    for (const { page } of [ash, bo]) await page.evaluate(stopwatch, "");
    await ash.open("inventory");
    const times = [];
    while (times.length < CALLS) {
      await bo.page.evaluate(() => {
        window.called = window.painted(() => document.querySelector("[aria-label=Calls] li"));
      });
      await ash.give("Bo", "money", 1);
      const sent = await ash.page.evaluate(() => performance.timeOrigin + window.liftedAt);
      times.push((await bo.page.evaluate(async () => performance.timeOrigin + (await window.called))) - sent);
      await bo.answer("Ash");
      await expect(bo.calls()).toHaveCount(0);
    }
    await mosquitto?.stop();
    console.log(`A call through ${broker}: median ${ms(times, 0.5)}, worst ${ms(times, 1)}`);
  });

/** The database of one of six players after so many weekly evenings, the last of them tonight. */
function databaseAfter(weeks, relay, character = mara()) {
  const at = table(3);
  at.now = Date.now() - weeks * WEEK - 3_600_000;
  const players = ["hero", "b", "c", "d", "e", "f"].map(
    (id) => new Phone(at, record({ ...character, id, money: 900 })),
  );
  const phones = [new Phone(at).start(), ...players.map((each) => each.join())];
  const journal = new Map();
  catchUp(...phones);
  for (let week = 0; week < weeks; week++) {
    playEvening(phones, week);
    for (const entry of players[0].snapshot.recent.get("hero")) journal.set(entry.id, entry);
  }
  const { characters, ledger, records, played, membership } = players[0].snapshot;
  const rows = {
    characters: [...characters.values()],
    journal: [...journal.values()],
    ledger,
    records: [...records.values()],
    played: [...played.values()],
    meta: [{ id: "party", membership: { ...membership, relay } }],
  };
  const index = (name) => ({ name, keyPath: name.startsWith("[") ? name.slice(1, -1).split("+") : name });
  const stores = Object.entries(STORES).map(([name, keys]) => {
    const [keyPath, ...indexes] = keys.split(", ");
    return { name, keyPath, indexes: indexes.map(index), rows: rows[name] ?? [] };
  });
  return { version: 20, stores };
}

test("a tap in a party, in its first week and after three years", async ({ phone, server }) => {
  const relay = `${server.url.replace("http", "ws")}relay`;
  const subjects = [];
  for (const weeks of [1, 156]) {
    const database = databaseAfter(weeks, relay);
    // Each has a party of its own on the relay.
    database.stores.find(({ name }) => name === "meta").rows[0].membership.key = String(weeks).padStart(32, "0");
    const app = await phone(undefined, { direct: true, url: `${server.url}icon.svg` });
    await plant(app.page, server.url, database, {}, "#/c/hero/inventory");
    await app.expectName("Mara");
    await app.page.evaluate(stopwatch, "");
    await throttle(app.page);
    subjects.push({ page: app.page, times: [] });
  }
  for (let tap = 0; tap < TAPS; tap++)
    for (const { page, times } of subjects)
      times.push(await timeTap(page, page.getByLabel("More Arrows"), "li:has([aria-label='More Arrows'])"));
  const [first, last] = subjects.map(({ times }) => quantile(times, 0.5));
  console.log(`A stepper: ${Math.round(first)} ms, then ${Math.round(last)} ms, ${(last / first).toFixed(2)}×`);
});

test("a tap in a party of six, and alone", async ({ phone, server }) => {
  const inParty = databaseAfter(1, `${server.url.replace("http", "ws")}relay`, campaign(1).characters[0].character);
  const own = ({ name }) => ["characters", "journal"].includes(name);
  const alone = { ...inParty, stores: inParty.stores.map((store) => (own(store) ? store : { ...store, rows: [] })) };
  const subjects = [];
  for (const database of [inParty, alone]) {
    const app = await phone(undefined, { direct: true, url: `${server.url}icon.svg` });
    const connected = database === inParty && app.page.waitForEvent("websocket");
    await plant(app.page, server.url, database, {}, "#/c/hero/sheet");
    await app.expectName("Mara");
    await connected;
    await app.page.evaluate(stopwatch, "");
    subjects.push({ page: app.page, throw: [], stepper: [] });
  }
  const more = "[aria-label='More Arrows']";
  for (let round = 0; round < TAPS / 2; round++)
    for (const { page, ...times } of subjects) {
      const tap = (control, watched) => timeTap(page, page.locator(control).last(), watched);
      const release = await throttle(page);
      times.throw.push(await tap("button:has-text('Survival')", "dialog"));
      await tap("button:has-text('Done')", "body");
      await tap("nav a:has-text('Inventory')", "main");
      times.stepper.push(await tap(more, `li:has(${more})`));
      await tap("nav a:has-text('Sheet')", "main");
      await release();
    }
  for (const kind of ["throw", "stepper"])
    console.log(`A ${kind} in a party, and alone: ${against(subjects[0][kind], subjects[1][kind])}`);
});
