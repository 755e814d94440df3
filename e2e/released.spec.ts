import { readdirSync, readFileSync } from "node:fs";
import { App, expect, test } from "./support/app.ts";

/** Each folder is what a release really wrote. They are frozen: add a folder, and never edit one. */
const RELEASED = "e2e/fixtures/released";

function plantDatabase({ version, stores }) {
  return new Promise((resolve) => {
    const opening = indexedDB.open("quantum-sheet", version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, rows } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath);
        for (const row of rows) store.put(row);
      }
    };
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

for (const release of readdirSync(RELEASED)) {
  const frozen = (name) => JSON.parse(readFileSync(`${RELEASED}/${release}/${name}.json`, "utf8"));
  const backup = frozen("backup");
  const byId = (file) => ({
    ...file,
    characters: file.characters.toSorted((a, b) => a.character.id.localeCompare(b.character.id)),
  });
  const backUp = async (app) => byId((await app.download("Back up everything", "Save as a file")).json);

  test(`the database of ${release} opens whole`, async ({ page, server }) => {
    await page.goto(`${server.url}icon.svg`);
    await page.evaluate(plantDatabase, frozen("database"));
    await page.goto(server.url);
    const app = new App(page);
    await app.expectName(frozen("character").name);
    await app.menu("Characters");
    expect(await backUp(app)).toMatchObject(byId(backup));
  });

  test(`the backup of ${release} imports whole`, async ({ app }) => {
    await app.import(backup);
    await app.tap("Bring it in");
    await expect(app.page.getByRole("region", { name: "Notice" }).getByText(/^Brought in/)).toBeVisible();
    expect(await backUp(app)).toMatchObject(byId(backup));
  });

  test(`the character and the pack of ${release} import whole`, async ({ app }) => {
    await app.play(frozen("character"));
    expect(await app.exported()).toMatchObject(frozen("character"));
    await app.menu("Characters");
    await app.import(frozen("pack"));
    await app.tap("Bring it in");
    await expect(app.page.getByRole("region", { name: "Notice" }).getByText("1 pack")).toBeVisible();
    expect((await backUp(app)).packs).toMatchObject([{ pack: frozen("pack") }]);
  });
}
