import { stopwatch } from "./stopwatch.ts";
import { test } from "./subjects.ts";

test("heap", async ({ phones }) => {
  const context = await phones.start("seasoned");
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await page.addInitScript(stopwatch, "Take damage");
  await page.goto(`${phones.url("seasoned")}#/c/hero/sheet`);
  await page.evaluate(() => window.launched);
  const heaps = [];
  for (let actions = 0; actions < 2000; actions += 500) {
    // From inside the page, so that Playwright keeps nothing alive in it.
    await page.evaluate(async () => {
      const find = (name) =>
        [...document.querySelectorAll("button, a")].findLast((each) =>
          (each.ariaLabel ?? each.textContent).startsWith(name),
        );
      async function tap(name) {
        const shown = window.painted(() => true);
        if (!find(name)) await window.painted(() => find(name));
        find(name).click();
        await shown;
      }
      // Ten actions a round: a throw, damage, six steps and two undos.
      const steps = ["More Arrows", "More Arrows", "More Arrows", "More Arrows", "Less Arrows", "Less Arrows"];
      const round = ["Survival", "Done", "Take damage", "5", "Apply", "Inventory", ...steps, "Undo", "Undo", "Sheet"];
      for (let count = 0; count < 50; count++) for (const name of round) await tap(name);
    });
    await session.send("HeapProfiler.collectGarbage");
    heaps.push(((await session.send("Runtime.getHeapUsage")).usedSize / 1e6).toFixed(1));
  }
  await context.close();
  console.log(`Heap after 500, 1,000, 1,500 and 2,000 actions: ${heaps.join(", ")} MB`);
});
