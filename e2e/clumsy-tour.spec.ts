import { App, expect, test } from "./support/app.ts";
import { PHONE } from "./support/browser.ts";
import { rewriteTable } from "./support/faults.ts";
import { ClumsyApp } from "./support/thumb.ts";
import { TOUR, walk } from "./support/tour.ts";

/** Runs in the page. A die is one random word, and ids and keys are left to chance. */
function seedDice() {
  const { getRandomValues } = Crypto.prototype;
  let state = 2024;
  Crypto.prototype.getRandomValues = function (words) {
    if (words.length !== 1) return getRandomValues.call(this, words);
    state = (state * 48_271) % 2_147_483_647;
    words[0] = state;
    return words;
  };
}

/** Short ids, and counts of minutes and seconds. */
const BY_CHANCE = ["writer", "claim", "session", "gameSession", "gameSessionKey", "opens"];

/** Every row of every table, without the ids, keys and times that differ between any two phones. */
async function stored(page) {
  const tables = {};
  for (const table of ["characters", "texts", "receipts", "journal", "ledger", "packs", "meta"])
    tables[table] = (await rewriteTable(page, table))
      .map((row) =>
        JSON.stringify(row, (field, value) => (BY_CHANCE.includes(field) ? undefined : value))
          .replace(/\b\d{13}\b/g, "0")
          .replace(
            /[0-9a-z]{21,}|[0-9a-f]{8,}|[0-9a-z]{10}(?=:\d)|(?<="id":")[0-9a-z]{9}(?=",)|[0-9a-z]{7}-\d(?=","amount")/g,
            "id",
          ),
      )
      .sort()
      .map((row) => JSON.parse(row));
  return tables;
}

for (const [name, leg] of Object.entries(TOUR)) {
  test(`${name}: double taps lead to the same screens as single ones, and store the same`, async ({
    browser,
    server,
  }) => {
    test.slow();
    const [careful, clumsy] = await Promise.all(
      [App, ClumsyApp].map(async (Player) => {
        const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
        await page.addInitScript(seedDice);
        await page.goto(server.url);
        const places = [];
        await walk(new Player(page), leg, (place) => places.push(place));
        return { page, places };
      }),
    );
    expect(clumsy.places).toEqual(careful.places);
    await expect(async () => expect(await stored(clumsy.page)).toEqual(await stored(careful.page))).toPass({
      timeout: 10_000,
    });
    for (const { page } of [careful, clumsy]) await page.close();
  });
}
