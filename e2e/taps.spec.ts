import { expect, mara, test } from "./support/app.ts";

/** Each job is done with the very taps that its budget allows. */
const pills = { name: "Pills", quantity: 4, slots: 0, use: [{ kind: "lose", pool: "points", amount: "1D" }] };
const dagger = { name: "Dagger", equipped: true, price: 10, weapon: { damage: "2D" } };
const equipped = mara({ money: 50, items: [...mara().items, pills, dagger] });

test("three taps from first launch to a random character's first throw", async ({ app }) => {
  await app.tap("New character", "Random character", /^Combat/);
  await expect(app.dialog().getByRole("img").first()).toBeVisible();
});

test("no taps to see vitals, every skill and the first attack", async ({ app }) => {
  await app.play({ ...equipped, settings: { preset: "science-fantasy" } });
  const skills = ["Combat", "Knowledge", "Physical", "Social", "Stealth", "Technical", "Survival", "Sorcery"];
  for (const name of [...skills, "Dagger", "Food for"])
    await expect(app.button(new RegExp(`^${name}`))).toBeInViewport({ ratio: 1 });
});

test("one tap to attack, one to reroll, one to undo, and one more for typed dice", async ({ app, page }) => {
  await app.play(equipped);
  await app.loadDice(1, 2, 2, 3);
  await app.tap(/^Dagger/, /^Reroll/);
  await app.expectDialog("Miss by 3");
  await app.tap("Done", "Undo");
  await expect(page.getByRole("banner")).toContainText("2 to spend");
  await app.tap("Menu", "My own dice", "Close");
  await app.tap(/^Dagger/, "5");
  await app.expectDialog("Miss by 3");
});

test("one tap to use one of a stack, and at most three to add, buy or sell", async ({ app }) => {
  await app.play(equipped);
  await app.go("Inventory");
  await app.tap("Less Torches");
  await app.expectMeter("Load", 8);
  await app.tap("Add item");
  await app.field("Name").fill("crowbars");
  await app.field("Name").press("Enter");
  await expect(app.scope().getByText("Crowbar", { exact: true })).toBeVisible();
  await app.expectMeter("Load", 9);
  await app.tap("Trade", /^Sword/, "Buy for 30 TU");
  await app.expectText("Money 20 TU");
  await app.tap("Trade", /^Sell Dagger/, "Sell for 10 TU");
  await app.expectText("Money 30 TU");
});

test("two taps to cast a spell", async ({ app }) => {
  await app.play(mara({ spells: ["Respite"] }));
  await app.loadDice(5, 5);
  await app.tap(/^Respite/, /^Cast with care/);
  await app.expectDialog("Cast by 1");
});

test("one tap to cross a hot hex or take a pill", async ({ app }) => {
  await app.play(equipped);
  await app.go("Contamination");
  await app.loadDice(3, 3, 4);
  await app.tap("Cross a hot hex");
  await app.expectDialog("Resisted by 3");
  await app.tap("Done");
  await app.tap("Take Pills");
  await app.expectDialog("12 → 8");
});

test("two taps to end the day or start a game session, and three to take damage", async ({ app }) => {
  await app.play(equipped);
  await app.tap("Take damage", "5", "Apply");
  await app.expectMeter("Lifeblood", 6);
  await app.go("Rations");
  await app.tap("End day", "Apply");
  await app.expectText("Rations 1");
  await app.go("Hero Points");
  await app.tap("New game session", "Apply");
  await app.expectMeter("Group pool", 1);
});

test("two taps to switch character, and two for a later game session with the same party", async ({ app }) => {
  await app.play(mara({ name: "Ivo" }));
  await app.go("Switch character");
  await app.play();
  await app.go("Hero Points");
  await app.tap("New game session", "Ivo", "Apply");
  await app.go("Switch character");
  await app.go(/^Ivo/);
  await app.go("Hero Points");
  await app.tap("New game session");
  await expect(app.button("Mara")).toHaveAttribute("aria-pressed", "true");
  await app.tap("Apply");
  await app.expectText("Game session 2, with 2 characters");
});
