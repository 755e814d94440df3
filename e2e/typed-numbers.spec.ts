import { expect, mara, sample, test } from "./support/app.ts";

const trader = (changes = {}) => ({ ...JSON.parse(sample("trader.json")), ...changes });

/** Types over a field key by key, so that every number on the way is tried. */
async function type(app, label, text) {
  await app.field(label).blur();
  await app.field(label).focus();
  await app.page.keyboard.type(text);
}

async function expectWaiting(app, name, error) {
  await expect(app.button(name)).toBeDisabled();
  await app.button(name).click({ force: true });
  await expect(app.scope().getByRole("alert")).toHaveText(error);
}

test("a purse reads thousands, changes and debts", async ({ app, page }) => {
  await app.play(trader());
  await app.menu("Edit");
  for (const [text, shown] of [
    ["+200", "1700"],
    ["1,250", "1250"],
    ["-30", "1220"],
    ["=-30", "-30"],
    ["", "-30"],
    ["-5", "-35"],
  ]) {
    await type(app, "Money", text);
    await app.field("Money").blur();
    await expect(app.field("Money")).toHaveValue(shown);
  }
  await app.field("Money").focus();
  await page.keyboard.press("End");
  await page.keyboard.press("Backspace");
  await app.field("Money").blur();
  await expect(app.field("Money")).toHaveValue("-3");
  expect((await app.exported()).money).toBe(-3);
});

test("a refused number leaves the one at focus, and a valid one outlasts a reload", async ({ app, page }) => {
  const character = mara({ contamination: { points: 19 } });
  await app.play({ ...character, settings: { ...character.settings, contaminationPoints: "radiation" } });
  await app.menu("Edit");
  await type(app, "Contamination points", "22");
  await expect(page.getByRole("alert")).toHaveText("The most is 20.");
  expect((await app.exported()).contamination.points).toBe(19);
  await page.reload();
  await type(app, "Contamination points", "12");
  await expect(app.button(/^Undo/)).toBeEnabled();
  await page.reload();
  await expect(app.field("Contamination points")).toHaveValue("12");
});

test("half a load is refused, and a sale waits for a whole price", async ({ app }) => {
  await app.play(trader());
  await app.go("Inventory");
  await app.tap(/^Pitons/);
  await type(app, "Bundle's load", "0.5");
  await app.expectDialog("Type a whole number.");
  await app.tap("Close", /^Old radio/, "Sell");
  await type(app, "Price for all", "1,20");
  await expectWaiting(app, /^Sell for/, "Type a whole number.");
  await expect(app.field("Price for all")).toHaveValue("1,20");
  await app.field("Price for all").fill("");
  await expectWaiting(app, /^Sell for/, "Type a whole number.");
  await type(app, "Price for all", "1,200");
  await app.tap(/^Sell for 1,?200/);
  await expect(app.button(/^Old radio/)).toBeHidden();
  expect(await app.exported()).toMatchObject({ money: 2700, items: [{ name: "Pitons", slots: 1 }] });
});

test("an unidentified item is sold with no hint of its name or price", async ({ app }) => {
  await app.play(trader({ items: [{ name: "Old radio", price: 900, unidentified: true }] }));
  await app.go("Inventory");
  await app.tap("Trade", /^Sell Strange item/);
  await expect(app.field("Price for all")).toHaveValue("");
  await expect(app.dialog()).not.toContainText("radio");
  await expect(app.button("Sell")).toBeDisabled();
  await type(app, "Price for all", "40");
  await app.tap(/^Sell for 40/);
  expect(await app.exported()).toMatchObject({ money: 1540, items: [] });
});

test("handing over waits for a whole number", async ({ app }) => {
  await app.play(mara());
  await app.menu("Characters");
  await app.play(trader());
  await app.go("Inventory");
  await app.tap(/^Pitons/, "Give");
  await type(app, "How many", "2x");
  await expectWaiting(app, mara().name, "Type a whole number.");
  await type(app, "How many", "3");
  await app.tap(mara().name, "Close");
  expect((await app.exported()).items[1]).toMatchObject({ name: "Pitons", quantity: 1 });
});

test("a stepper clears a refused number beside it", async ({ app }) => {
  await app.play(trader());
  await app.tap("Edit Endurance");
  await type(app, "Endurance", "12");
  await app.expectDialog("The most is 8.");
  await app.tap("Less Endurance");
  await expect(app.field("Endurance")).toHaveValue("7");
  await expect(app.dialog().getByRole("alert")).toBeHidden();
});

test("a page's main button waits, and Back does not", async ({ app, page, server }) => {
  await page.goto(`${server.url}#/new/paper`);
  await type(app, "Name", "Tamsin");
  await type(app, "Maximum Endurance", "9.5");
  await expectWaiting(app, "Create", "Type a whole number.");
  await expect(app.field("Maximum Endurance")).toBeFocused();
  await expect(app.button("Back")).toBeEnabled();
  await type(app, "Maximum Endurance", "9");
  await app.tap("Create");
  await app.expectMeter("Endurance", 9, 9);
});

test("a skill's stepper counts taps that outrun the saving", async ({ app }) => {
  await app.play(trader());
  await app.menu("Edit");
  await app.button("More Combat").evaluate((button) => {
    for (let taps = 0; taps < 3; taps++) button.click();
  });
  await app.expectText("level 4");
  expect((await app.exported()).skills.combat).toBe(4);
});
