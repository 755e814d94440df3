import { App, expect, mara, test } from "./support/app.ts";
import { PHONE } from "./support/browser.ts";

const rested = { endurance: { current: 7, max: 7 }, lifeblood: { current: 14, max: 14 }, items: [] };

test("a sorcerer learns spells, casts in two taps, and rerolls a mishap", async ({ app, page }) => {
  await app.play(
    mara({
      ...rested,
      money: 50,
      skills: { sorcery: 2 },
      settings: { preset: "sword-and-sorcery" },
      owed: { chosenSpells: 1, randomSpells: 1 },
    }),
  );
  await expect(page.getByRole("heading", { name: "Spells" })).toHaveCount(0);
  await app.tap("Menu", "My own dice", "Close", /^1 spell to choose/, /^Respite/, /^1 spell to roll/, "66", "Done");
  await app.tap(/^Respite/, "Make a focus for 20 gp");
  await app.expectDialog("You have 1");
  await app.tap("Close");

  await app.tap(/^Respite/, /^Cast hastily/, "3");
  await app.expectDialog("Critical failure");
  await app.tap("4");
  await app.expectDialog("Spellcasting mishaps: Roll 2D");
  await app.tap("7");
  await app.expectDialog("Fatigued begins");
  await app.tap("Spend a point on Spellcasting mishaps", "12", /^12 A small/, "Done");
  await expect(page.getByRole("banner")).toContainText("1 to spend");
  await expect(app.button(/^Fatigued/)).toHaveCount(0);
  await app.tap("Undo");
  await expect(page.getByRole("banner")).toContainText("2 to spend");
  await app.tap(/^Respite/, /^Cast with a focus/, "5");
  await app.expectDialog("Focus: Respite gone");
});

test("a wastelander goes from Human to Mutant", async ({ app }) => {
  await app.play(mara({ ...rested, rations: 12 }));
  await app.tap("Menu", "My own dice", "Close");
  for (const [genotype, level] of [
    ["Near-Human", 2],
    ["Mutant", 3],
  ]) {
    await app.go("Contamination");
    await app.tap("Cross a hot hex", "2", "Done");
    await app.expectMeter("Contamination level", level);
    await app.go("Rations");
    await app.tap("End day");
    await app.expectDialog("A mutation appears");
    await app.tap("Apply", "6");
    await app.expectDialog("beneficial");
    await app.tap("8");
    await app.expectDialog(`→ ${genotype}`);
    await app.tap("Done");
  }
  await app.go("Sheet");
  await app.expectText("Pebbled Hide");
  await expect(app.button("Armor 1")).toBeVisible();
});

test("a fighter lives through a Mortal Wound, heals, and rises in Rank", async ({ app, page }) => {
  await app.play(mara({ ...rested, xp: 4, zone: "safe", skills: { combat: 2, physical: 1 }, traits: ["Hardy"] }));
  await app.loadDice(3, 4, 2, 2, 3, 4, 4);
  await app.tap(/^Initiative/, "Done", "Next round");
  await app.expectText("Initiative 9 Round 2");
  await app.takeDamage(30);
  await app.expectDialog("Hardy takes off");
  await app.tap("Throw for the Mortal Wound");
  await app.expectDialog("Dead");
  await app.tap(/^Reroll with a Hero Point/);
  await app.expectDialog("Alive, maimed");
  await app.tap("Done", "Rest", /^Several days pass/, "Apply");
  await app.expectMeter("Lifeblood", 7, 14);
  await expect(page.getByRole("main")).not.toContainText("Severe Wound");
  await app.tap(/^End adventure/, "Apply", "Choose what the new Rank brings", /^A trait/, /^Shoulder to Shoulder/);
  await expect(page.getByRole("banner")).toContainText("Expert");
  await app.tap(/^Unarmed/);
  await expect(app.button("Beside a friend")).toBeVisible();
});

test("a homebrew trait is made in a form, travels as a pack, and outlives the pack", async ({
  app,
  page,
  browser,
  server,
}) => {
  await app.play(mara(rested));
  await app.menu("Homebrew");
  await app.tap("Trait");
  await app.field("Name").fill("Silver Tongue");
  await page.reload();
  await app.tap("Add an effect");
  await app.field("On which throws").selectOption("social");
  await app.tap("More DM", "Keep it", "And give it to Mara");
  await app.tap(/^Homebrew 1 entry/);
  const { json } = await app.download("Hand it over", "Save as a file");
  await app.tap("Remove the pack");
  await app.expectText("None yet");
  await app.go("Sheet");
  await expect(app.button("Social untrained +1")).toBeVisible();

  const friend = new App(await browser.newPage(PHONE));
  await friend.page.goto(server.url);
  await friend.import(json);
  await friend.tap("Bring it in");
  await expect(friend.page.getByRole("region", { name: "Notice" }).getByText("1 pack")).toBeVisible();
  await friend.play(mara({ ...rested, traits: ["Silver Tongue"] }));
  await expect(friend.button("Social untrained +1")).toBeVisible();
  await friend.menu("Homebrew");
  await friend.tap(/^Homebrew 1 entry · on/);
  await friend.page.getByRole("switch", { name: /^Switched on/ }).click();
  await friend.tap("Close");
  await friend.expectText("1 entry · off");
});

test("each kind of homebrew can be made and taken", async ({ app }) => {
  await app.play(mara(rested));
  await app.menu("Homebrew");
  for (const kind of ["Species", "Mutation", "Condition", "Item"]) {
    await app.tap(kind, "Add an effect");
    await app.field("Kind of effect").selectOption("stat");
    await app.tap("Keep it", "And give it to Mara");
  }
  await app.tap("Spell", "Add an outcome", "Keep it", "And give it to Mara");
  await app.go("Sheet");
  await expect(app.button(/^New spell/)).toBeVisible();
  await expect(app.button("Armor 4")).toBeVisible();
});

test("a spell that strikes foes is made in the form, and cast once a day", async ({ app, page }) => {
  await app.play(mara(rested));
  await app.menu("Homebrew");
  await app.tap("Spell");
  await page.getByRole("switch", { name: /^It strikes foes/ }).click();
  await app.field("Damage (0 for none)").fill("3D");
  await app.field("How many foes").fill("1D");
  await app.field("The foe's throw to halve it").selectOption("physical");
  await app.field("How often").selectOption("night");
  await app.tap("And give it to Mara");
  await app.go("Sheet");
  await app.loadDice(6, 6, 2, 1, 2, 4);
  await app.tap(/^New spell/, /^Cast hastily/);
  await app.expectDialog(/Targets.*2.*Damage.*7.*halved by Physical 6\+/);
  await app.tap("Done", /^New spell/);
  await app.expectDialog("only once a day");
});

test("a magic item keeps its secret until it is identified", async ({ app, page }) => {
  const dagger = {
    name: "Wasp Dagger",
    text: "It stings.",
    enchanted: true,
    unidentified: true,
    weapon: { damage: "2D" },
  };
  await app.play(mara({ ...rested, items: [dagger] }));
  await app.go("Inventory");
  await app.expectText("unidentified · 2D");
  await expect(page.getByRole("main")).not.toContainText(/stings|enchanted/);
  await app.tap(/^Strange weapon/);
  await app.expectDialog("stays hidden");
  await expect(page.getByRole("dialog")).not.toContainText(/stings|Enchanted/);
  await app.tap("Unidentified");
  await expect(app.field("Description")).toHaveValue("It stings.");
});

test("a dwarf in the Wasteland has no Trait or Spells step, and searches the shop", async ({ app, page }) => {
  await app.tap("New character", "Step by step");
  await page.getByRole("radio", { name: /^Dwarf/ }).check();
  await app.tap("Next", "Roll 2D", "Next", "Roll 4D", "Next", "Next");
  await expect(page.getByRole("banner")).toContainText("Step 4 of 4");
  await app.expectText("4 skill points unspent");
  await expect(page.getByRole("switch", { name: /^Knife/ })).toHaveCount(0);
  await app.field("Search").fill("rope");
  await expect(page.getByRole("switch").first()).toHaveAccessibleName(/^Rope/);
  await app.tap("Create");
  await app.expectName("Nameless");
});
