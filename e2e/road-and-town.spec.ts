import { expect, mara, test } from "./support/app.ts";

const trekker = mara({
  endurance: { current: 9, max: 9 },
  lifeblood: { current: 14, max: 14 },
  contamination: { level: 0 },
  money: 20,
  rations: 1,
  traits: [{ ref: "artisan", detail: "Cooking" }],
  items: [{ name: "Tool Kit" }, { name: "Herbalist Kit" }, { name: "Monster Meat" }],
});

test("three days on too little food, then a day in town", async ({ app, page }) => {
  await app.play(mara({ name: "Ferryman", rations: 0 }));
  await app.menu("Characters");
  await app.play(trekker);
  await app.go("Rations");

  await test.step("the planner warns", async () => {
    await app.tap(/^Plan a journey/, "More Of those, hot");
    await app.expectDialog("Well fed 3 days");
    await app.expectDialog("Strain from day 2");
    await app.expectDialog("3% risk of a Contamination level");
    await app.tap("Close");
  });

  await test.step("day one: herbs, ruins and a hot hex, with typed dice", async () => {
    await app.tap("Menu", "My own dice", "Close", /^Harvest herbs/, /^My point/, "6", "3", /^Rambling Rose/, "Done");
    await app.tap(/^Scavenge/, /^Abandoned city/);
    for (const [asks, total] of [
      ["Roll 2 dice", "8"],
      ["General relic type", "8"],
      ["Common gizmos", "12"],
      ["Its state", "2"],
      ["Identify", "3"],
    ]) {
      await app.expectDialog(asks);
      await app.tap(total);
    }
    await app.expectDialog("broken and unidentified");
    await app.tap("Done", "Close", "Travel", "Trail", "More Hot hexes today", "Set out", "4");
    await app.expectDialog("Roll 2 dice");
    await app.tap("7");
    await app.expectDialog("3 hexes.");
    await app.tap("Done", "Menu", "App dice", "Close");
  });

  await test.step("two more days, at three taps each", async () => {
    for (const strain of [1, 2]) {
      await app.loadDice(4);
      await app.tap("Travel", /^Set out/, "Done");
      await app.expectMeter("Strain", strain);
    }
    await app.tap("Undo");
    await app.expectMeter("Strain", 1);
    await app.tap("Redo", "Safe Zone");
  });

  await test.step("town: a sale, a meal, a gift and a bad night at the tables", async () => {
    await app.go("Inventory");
    await app.tap("Trade", /^Sell .*broken · unidentified/);
    await app.expectDialog("1/16 of its base value");
    await app.field("Price for all").fill("80");
    await app.tap("Sell for 80 TU", /^Hand over/);
    await app.field("What").selectOption({ label: "Rambling Rose (1)" });
    await app.tap("Ferryman", /^Crafting/);
    await expect(app.button(/^Monster Steak/)).toContainText("You need 2 more Monster Meat");
    await app.tap(/^Rejuvenatin' Bacon.*Ready to make/);
    await app.go("Inventory");
    await app.tap("Use Rejuvenatin' Bacon", /^Gamble/, "1", "0", "0");
    await app.expectDialog("Win a stake for each Star 22%");
    await app.loadDice(1, 1);
    await app.tap("Roll for it");
    await expect(app.button(/^Reroll/)).toHaveCount(0);
    await app.tap("Done");
    await app.expectText("Debt −500 TU");
    await app.go("Rations");
    await app.expectMeter("Strain", 0);
    await app.menu("Characters");
    await app.go(/^Ferryman/);
    await app.go("Inventory");
    await expect(page.getByText("Rambling Rose", { exact: true })).toBeVisible();
  });
});

test("underground, the dark and the sixth Turn reach the sheet", async ({ app }) => {
  await app.play(mara({ endurance: { current: 9, max: 9 } }));
  await app.go("Rations");
  await app.tap(/^Underground/, /^Light Torches/, ...Array(6).fill("Explore a Turn"));
  await app.expectDialog("No light");
  await app.tap("Close");
  await app.go("Sheet");
  await expect(app.button("Survival level 2 −1")).toBeVisible();
});

test("an upgrade is installed on the phone, and reaches the attack", async ({ app }) => {
  const sword = { name: "Sword", equipped: true, tags: ["metal"], weapon: { damage: "3D", type: "slashing" } };
  await app.play(mara({ traits: [{ ref: "artisan", detail: "Blacksmithing" }], items: [sword, { name: "Tool Kit" }] }));
  await app.go("Inventory");
  await app.tap(/^Crafting/, /^Sword None yet/, /^Bane/);
  await app.field("Kind of enemy").fill("Undead");
  await app.tap("Install it");
  await app.expectText("0 XP to spend");
  await app.go("Sheet");
  await app.tap(/^Sword/);
  await expect(app.button("Against Undead")).toBeVisible();
});

test("a cancelled refusal returns to the travel form, and overruling it ends the day", async ({ app, page }) => {
  await app.play();
  await app.go("Rations");
  await app.tap("Travel", "Forage", "Forced march", /^Set out/, "Cancel");
  await app.loadDice(...Array(12).fill(4));
  await expect(app.button("Forage")).toHaveAttribute("aria-pressed", "true");
  await app.tap(/^Set out/, "The Referee allows it", "Done");
  await expect(page.getByRole("banner")).toContainText("Day 2");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("work that is refused for want of food, and cancelled, leaves nothing unfinished", async ({ app }) => {
  const smith = { traits: [{ ref: "artisan", detail: "Blacksmithing" }], items: [{ name: "Tool Kit" }] };
  await app.play(mara({ ...smith, rations: 0, money: 500 }));
  await app.go("Inventory");
  await app.tap(/^Crafting/, /^Ordinary goods/, /^Sword/, "Cancel");
  await expect(app.page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("a Cook in the party is switched on beside the food, and halves what is eaten", async ({ app }) => {
  await app.play();
  await app.tap(/^Food for 1 day/);
  await app
    .dialog()
    .getByRole("switch", { name: /^A Cook in the party/ })
    .click();
  await app.tap("Close");
  await expect(app.button("Food for 3 days")).toBeVisible();
});
