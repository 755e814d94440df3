import { expect, mara, test } from "./support/app.ts";

test("a dragon breathes with no throw to hit, and rolls its spells", async ({ app }) => {
  await app.play(mara({ endurance: { current: 20, max: 20 } }));
  await app.menu("Referee");
  await app.tap("Add creatures", /^Dragon/, "Seat the players", /^Seat them all/);
  await app.tap(/^Mara[^·]*$/);
  await app.loadDice(4, 4, 4, 4, 4, 6, 6);
  await app.tap(/^Fire breath/);
  // Half of 20, less her armor of 2.
  await app.expectDialog("20 → 12");
  await app.tap("Done");
  await app.loadDice(1, 1, 1, 5, 1, 1);
  await app.tap("Roll its 2D spells", "Done");
  await expect(app.button("Cast Cinder Dart, 6+")).toBeVisible();
});
