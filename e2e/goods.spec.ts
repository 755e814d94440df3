import { expect, mara, sample, test } from "./support/app.ts";

const fixture = (name) => JSON.parse(sample(`${name}.json`));

test("two flasks of one name stay two, and each does its own work", async ({ app }) => {
  await app.play(fixture("flask-taker"));
  await app.menu("Characters");
  await app.play(fixture("flask-giver"));
  await app.go("Inventory");
  await app.tap(/^Flask/, "Give", "Taker");
  await app.menu("Characters");
  await app.go(/^Taker/);
  await app.go("Inventory");
  await expect(app.button("Use Flask")).toHaveCount(2);
  await app.button("Use Flask").first().click();
  await app.button("Use Flask").last().click();
  await app.go("Sheet");
  await app.expectMeter("Lifeblood", 11);
});

test("arrows are renamed, split, sorted back together and still feed the bow", async ({ app }) => {
  await app.play(fixture("archer"));
  await app.go("Inventory");
  await app.tap(/^Arrows/);
  await app.field("Name").fill("Barbed arrows");
  await expect(app.field("Ammunition or supply")).toHaveValue("arrows");
  await app.tap("Split");
  await app.field("In the new stack").fill("4");
  await app.tap("Split into 10 and 4");
  await expect(app.button(/^Barbed arrows/)).toHaveCount(2);
  await app
    .button(/^Barbed arrows/)
    .first()
    .click();
  await app.tap("Close", "Sort");
  await expect(app.button(/^Barbed arrows/)).toHaveCount(1);
  await app.go("Sheet");
  await expect(app.button(/^Bow/)).toContainText("14 arrows");
});

test("a stack that is edited to match another joins it when the form closes", async ({ app }) => {
  await app.play(
    mara({
      items: [
        { name: "Darts", quantity: 5, ammo: "arrows" },
        { name: "Dart", quantity: 10 },
      ],
    }),
  );
  await app.go("Inventory");
  await app.tap("Dart");
  await app.field("Name").fill("Darts");
  await app.field("Ammunition or supply").selectOption("Arrows");
  await expect(app.button("Merge")).toBeVisible();
  await app.tap("Close");
  await expect(app.button("Darts")).toHaveCount(1);
  await app.tap("Darts");
  await expect(app.field("Quantity")).toHaveValue("15");
});

test("Explosive Rounds are loaded from the sheet", async ({ app }) => {
  const gun = { name: "Gun", equipped: true, weapon: { damage: "2D", magazine: 6, ammo: "rounds" } };
  const rounds = { name: "Explosive Rounds", quantity: 3, ammo: "rounds", effects: [{ kind: "damage", dice: 1 }] };
  await app.play(mara({ items: [gun, rounds] }));
  await app.tap("Reload Gun");
  await expect(app.button(/^Gun/)).toContainText("3D · 3 of 6 loaded · 0 spare · Explosive Rounds");
});

test("an unidentified relic shows no name or price, and is puzzled over once a day", async ({ app, page }) => {
  const relic = { name: "Moon Radio", price: 840, tags: ["relic"], unidentified: true, broken: true };
  await app.play(mara({ items: [relic] }));
  await app.go("Inventory");
  await app.tap(/^Strange relic/);
  await expect(app.field("Name")).toHaveCount(0);
  await expect(app.field("Bundle's price")).toHaveCount(0);
  await app.loadDice(1, 2);
  await app.tap(/^Identify it/, "Done");
  await app.expectDialog("Try again tomorrow");
  await expect(page.locator("body")).not.toContainText(/Moon Radio|840|420|210|84 spare/);
  await app.tap("Unidentified");
  await expect(app.field("Name")).toHaveValue("Moon Radio");
});

test("a hoard shows its first 50 stacks, and the others on a tap", async ({ app }) => {
  await app.play(mara({ items: Array.from({ length: 70 }, (_, at) => ({ name: `Bead ${at + 1}`, slots: 0 })) }));
  await app.go("Inventory");
  await expect(app.button(/^Bead/)).toHaveCount(50);
  await app.tap("Show the other 20");
  await expect(app.button(/^Bead/)).toHaveCount(70);
});
