import AxeBuilder from "@axe-core/playwright";
import { expect, mara, test } from "./support/app.ts";

const accent = (page) => page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--color-accent"));

test("a Space character starts from a kit, and the Referee follows the setting", async ({ app, page }) => {
  await app.tap("New character");
  const wasteland = await accent(page);
  await page.getByRole("radio", { name: /^Space/ }).check();
  await expect.poll(() => accent(page)).not.toBe(wasteland);
  const space = await accent(page);
  await app.tap("Step by step", "Next", /^Roll/, "Next", /^Roll/, "Next", "Next", "Next");
  await page.getByRole("radiogroup", { name: "Starting kit" }).getByRole("radio").first().check();
  await expect(page.getByRole("status").first()).not.toContainText("100 Cr left");
  await app.tap("Create");
  await app.go("Rations");
  await app.expectText("Search wrecks for salvage.");
  // A hungry day is amber in every setting: in the Outbreak's green it looked fed.
  await expect(page.getByRole("listitem").filter({ hasText: "Strain 1" }).locator("span").first()).toHaveCSS(
    "background-color",
    "rgb(242, 179, 68)",
  );
  await expect(app.button(/^Harvest herbs/)).toHaveCount(0);
  expect((await new AxeBuilder({ page }).withRules("color-contrast").analyze()).violations).toEqual([]);

  await app.menu("Referee");
  await app.go("Rolls");
  await expect(app.button(/contaminated/)).toHaveCount(0);
  await app.loadDice(1);
  await app.tap(/^Underground/);
  await app.expectDialog("four new characters");
  await app.tap("Done");
  await app.go("Loot");
  await app.expectText("each worth up to 250 Cr.");
  await app.tap("Small treasure");
  await app.expectDialog(/\d+ Cr/);
  await app.tap("Done", "Setting: Space");
  await page.getByRole("radio", { name: /^Wasteland/ }).click();
  await app.tap("Close");
  await expect(app.button(/^A bartertown's stock/)).toBeVisible();
  await page.reload();
  await app.expectName("Referee");
  expect(await accent(page)).toBe(wasteland);
  await app.tap("Back");
  await expect.poll(() => accent(page)).toBe(space);

  await test.step("her rule book rolls the table that it shows, though the Referee has gone to the wasteland", async () => {
    await app.menu("Rules");
    await page.getByRole("searchbox").fill("unusual weather table");
    await app.tap(/^Unusual weather Table/);
    await app.loadDice(1);
    await app.tap("Roll on it");
    await expect(page.getByText(/^Stellar flare: The sun turns white/).first()).toBeVisible();
  });
});

test("zombie fever's tab does not wear the sign for radiation", async ({ app }) => {
  await app.play(mara({ settings: { preset: "outbreak" } }));
  await expect(app.link("Contamination").locator("svg")).toHaveClass(/biohazard/);
});

test("a kit says whether it slows its bearer, or is past twice their Endurance", async ({ app, page }) => {
  const kits = page.getByRole("radiogroup", { name: "Starting kit" });
  const tally = page.getByRole("status").first();
  await app.tap("New character", "Step by step", "Next");
  await app.field("Or type the total of your own dice").fill("3");
  await app.tap("Next", /^Roll/, "Next", "Next", "Next");
  await kits.getByRole("radio", { name: /^Gunhand.*Too heavy for you: load 7 of 3/ }).check();
  await expect(tally).toContainText("too heavy to carry: your limit is 6");
  await app.field("Search").fill("light armor");
  await page.getByRole("switch", { name: /^Light armor/ }).click();
  await expect(tally).toContainText("load 6 of 3 That is too heavy to carry at full speed");
});
