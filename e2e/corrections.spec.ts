import { expect, mara, test } from "./support/app.ts";

test("a crafter takes the corrections to old gear, sees what work costs, and mends armor", async ({ app }) => {
  await app.play(
    mara({
      zone: "safe",
      money: 100,
      traits: ["Leatherworking", "Cooking"].map((detail) => ({ ref: "artisan", detail })),
      items: [
        { name: "Old Faithful", ref: "lantern", tags: ["light", "metal"] },
        { name: "Jerkin", protection: 2, price: 20, tags: ["leather"], broken: true },
        { name: "Lamp oil", quantity: 3, bundle: 3 },
        { name: "Glow sticks", ref: "glow-sticks", quantity: 6, bundle: 6, tags: ["light"] },
        { name: "Tool Kit" },
      ],
    }),
  );
  await app.go("Inventory");
  await expect(app.button("Take the corrections")).toBeVisible();
  await app.tap("Take the corrections");
  await expect(app.button("Take the corrections")).toBeHidden();

  await app.tap(/^Crafting/);
  await expect(app.button(/^Monster Steak/)).toContainText("3 Monster Meat · 1 hour");
  await app.tap(/^Mend Jerkin/);
  await expect(app.button(/^Mend Jerkin/)).toBeHidden();

  await app.go("Rations");
  await app.tap(/^Underground/);
  await expect(app.button(/^Light Old Faithful/)).toContainText(/24 Turns for 1 lamp oil.*you have 3/);
  await app.tap(/^Light Glow sticks/);
  await app.expectDialog(/Dim light\s*36 Turns/);
});
