import AxeBuilder from "@axe-core/playwright";
import { expect, mara, test } from "./support/app.ts";
import { rewriteTable } from "./support/faults.ts";

const ENTRIES = 1500;
const journal = Array.from({ length: ENTRIES }, (_, at) => ({ at, day: 1, title: "A march" }));
const characters = [{ character: mara(), journal }, { character: mara({ id: "bo", name: "Bo" }) }];
const backup = { format: "quantum-sheet/backup", version: 1, characters };

/** Keeps the restore's transaction busy at its 1,000th entry, until `window.goOn` is set. */
function stallWrites(page) {
  return page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let entries = 0;
    IDBObjectStore.prototype.put = function (row) {
      const request = put.call(this, row);
      if (this.name !== "journal" || ++entries !== 1000) return request;
      // The last request of a part is answered late, and others keep the transaction alive meanwhile.
      const wait = (event) => {
        if (window.goOn) request.onsuccess(event);
        else this.get("none").onsuccess = () => wait(event);
      };
      request.addEventListener("success", (event) => {
        event.stopImmediatePropagation();
        wait(event);
      });
      return request;
    };
  });
}

test("a long restore shows its progress, and is all or nothing", async ({ app, page }) => {
  const progress = page.getByRole("progressbar", { name: "Bringing it in" });
  const count = (table) => rewriteTable(page, table).then(({ length }) => length);
  async function restorePartWay() {
    await stallWrites(page);
    await app.import(backup);
    await app.tap("Bring it in");
    await expect(progress).toHaveAttribute("aria-valuenow", "33");
  }

  await restorePartWay();
  for (const theme of ["light", "dark"]) {
    await page.evaluate((name) => document.documentElement.setAttribute("data-theme", name), theme);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  }
  await page.reload();
  expect([await count("characters"), await count("journal")]).toEqual([0, 0]);

  await restorePartWay();
  // Longer than the store waits for any other write.
  await page.waitForTimeout(2800);
  await expect(progress).toBeVisible();
  await expect(page.getByText("Not saved")).toHaveCount(0);
  await page.evaluate(() => Object.assign(window, { goOn: true }).goOn);
  await expect(page.getByRole("region", { name: "Notice" })).toContainText("Brought in 2 characters");
  await page.reload();
  expect([await count("characters"), await count("journal")]).toEqual([2, ENTRIES]);
});
