import { execFileSync } from "node:child_process";
import { expect, mara, test } from "./support/app.ts";
import { veteran } from "./support/tour.ts";

/** The text of each printed page. */
async function printed(page, format) {
  const input = await page.pdf({ format });
  const text = execFileSync("pdftotext", ["-raw", "-", "-"], { input, encoding: "utf8" });
  return text
    .split("\f")
    .slice(0, -1)
    .map((each) => each.replace(/\s+/g, " "));
}

for (const format of ["A4", "Letter"]) {
  test(`a character prints on one ${format} page, from any tab and with none of the screen`, async ({ app, page }) => {
    await app.play({ ...veteran, notes: "Owes <b>Grub</b> a goat." });
    await app.go("Inventory");
    await app.tap("Menu");
    await app.expectDialog("Export");
    const pages = await printed(page, format);
    expect(pages).toHaveLength(1);
    for (const text of [
      "Mara",
      "9/14",
      "Survival level 2 +1",
      "Sword 3D slashing",
      "Respite",
      "Owes <b>Grub</b> a goat.",
    ])
      expect(pages[0]).toContain(text);
    expect(pages[0]).not.toMatch(/Export|Add item/);
  });

  test(`the blank sheet of every setting is one ${format} page, with that setting's skills`, async ({ app, page }) => {
    await app.tap("New character");
    for (const [preset, has, lacks] of [
      ["Wasteland", "Survival", "Sorcery"],
      ["Science fantasy", "Sorcery", "Space"],
      ["Sword & sorcery", "Sorcery", "Contamination"],
      ["Outbreak", "Contamination points", "Contamination level"],
      ["Space", "Space", "Survival"],
    ]) {
      await page.getByRole("radio", { name: new RegExp(`^${preset}`) }).check();
      const pages = await printed(page, format);
      expect(pages).toEqual([expect.stringContaining(has)]);
      expect(pages[0]).not.toContain(lacks);
    }
  });
}

test("a hoard runs on to a second page, and loses nothing", async ({ app, page }) => {
  const items = Array.from({ length: 80 }, (_, index) => ({ name: `Trinket no. ${index + 1}.`, slots: 0 }));
  await app.play(mara({ items, notes: "The last word." }));
  await app.tap("Menu");
  await app.expectDialog("Export");
  const pages = await printed(page, "A4");
  expect(pages).toHaveLength(2);
  for (const { name } of [...items, { name: "The last word." }]) expect(pages.join()).toContain(name);
});

test("Print asks the browser to print", async ({ app, page }) => {
  await page.evaluate(() => {
    window.prints = 0;
    window.print = () => window.prints++;
  });
  await app.tap("New character", "Print a blank sheet", "Random character", "Menu", "Print");
  expect(await page.evaluate(() => window.prints)).toBe(2);
});
