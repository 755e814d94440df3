import { expect, mara, test } from "./support/app.ts";

const vitals = { endurance: { current: 8, max: 8 }, lifeblood: { current: 14, max: 14 } };

test("Burning is foretold, and takes its toll when a break is taken", async ({ app }) => {
  await app.play(
    mara({ ...vitals, items: [], conditions: [{ ref: "burning", rounds: 2 }, { ref: "deadmans-jitters" }] }),
  );
  await app.tap("Rest");
  await app.expectDialog("First Burning runs its course. Deadman's Jitters: only 2 Endurance comes back.");
  await app.tap(/^A night's sleep/);
  await app.expectDialog("2 rounds of Burning");
  await app.loadDice(3, 3, 2, 2);
  await app.tap("Close", "Rest", /^Ten-minute break/);
  await app.tap("Done");
  await app.expectMeter("Lifeblood", 12);
  await app.expectMeter("Endurance", 2);
});

test("Darkness is a badge that leads back to the surface", async ({ app }) => {
  await app.play(mara({ delve: { turns: 2 } }));
  await app.go("Rations");
  await app.tap(/^Underground/);
  await app.expectDialog("−2 on throws that need sight");
  await app.tap("Close");
  await app.go("Sheet");
  await app.tap("Darkness");
  await app.tap("Back to the surface");
  await expect(app.button("Darkness")).toHaveCount(0);
});

test("hours of bad air add up", async ({ app }) => {
  await app.play(mara({ vigor: 1 }));
  await app.go("Contamination");
  await app.tap("Bad air", /^(Less|Fewer) /, "No throw needed");
  await app.expectText("You have had 4 today.");
  await app.tap("Bad air");
  await app.expectDialog("On top of 4 hours today");
  await expect(app.button("Throw to resist")).toBeVisible();
});

test("the dead are not shown as fed", async ({ app }) => {
  await app.play(mara({ death: "A fall" }));
  await app.go("Rations");
  await app.expectText("is dead, and eats nothing.");
  await expect(app.page.getByRole("list", { name: "The days ahead" })).toHaveCount(0);
});
