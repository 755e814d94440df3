import { App, expect, test } from "../support/app.ts";
import { dumpDatabase, freeze, frozen, plant } from "../support/released.ts";

const START = "version-1-in-play";

test("freeze what this build stores", async ({ page, server }) => {
  const release = process.env.RELEASE;
  expect(release, "RELEASE names the new folder").toBeTruthy();
  await plant(page, server.url, frozen(START, "database"), frozen(START, "local-storage"));
  const app = new App(page);

  // Each kind of record is written once more, so that it is stored in this build's own shape.
  await app.menu("Referee");
  await app.tap(/^Wolf, Dire 1/, "5", "Apply", "Back");
  await app.menu("Characters");
  await app.go(/^Ivo/);
  await app.tap("4", "Done");
  await app.go("Rations");
  await app.tap("End day", "Bad air", "Apply", "2");
  await app.expectDialog("Roll 1D");
  await page.goto("about:blank");
  await page.goto(`${server.url}#/c/mara/sheet`);
  await app.takeDamage(3);
  await app.tap(/^Combat/, "8", "Done");

  const character = await app.exported();
  await app.menu("Characters");
  const backup = (await app.download("Back up everything", "Save as a file")).json;
  await app.go(/^Mara/);
  await expect.poll(async () => JSON.stringify(await dumpDatabase(page))).toContain('"route":"/c/mara');
  await page.goto(`${server.url}rescue.html`);
  const rescue = (await app.download("Export raw data")).json;
  freeze(release, { database: await dumpDatabase(page), backup, character, rescue, pack: backup.packs[0].pack });
});
