import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, test } from "@playwright/test";
import { App } from "../e2e/support/app.ts";
import { launchOptions, PHONE } from "../e2e/support/browser.ts";
import { startCommand } from "../e2e/support/server.ts";
import { CASES } from "./cases.ts";
import { sizesOf } from "./sizes.ts";
import { quantile, stopwatch, throttle, timeLaunch, timeTap } from "./stopwatch.ts";

const RUNS = 7;
const TAPS_A_RUN = 4;
const SLOW_LINE = { latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

const ms = (time) => `${Math.round(time)} ms`;
const median = (values) => quantile(values, 0.5);
const against = (ours, theirs) => `${ms(ours)} against ${ms(theirs)}, ${(ours / theirs).toFixed(2)}×`;

const folder = join(tmpdir(), `quantum-sheet-bench-${process.pid}`);
const servers = {};
const profile = (name) => chromium.launchPersistentContext(join(folder, name), { ...launchOptions, ...PHONE });

/** Takes turns between the subjects, so that a slow minute on the machine falls on all of them alike. */
async function inTurns(subjects, measure) {
  const taken = Object.fromEntries(subjects.map((subject) => [subject, []]));
  for (let run = 0; run < RUNS; run++) for (const subject of subjects) taken[subject].push(await measure(subject));
  return taken;
}

test.beforeAll(async ({ browser }) => {
  // The command serves the `dist` beside it, so a copy of it serves the baseline in just the same way.
  execFileSync("npx", ["vite", "build", "bench/baseline", "--outDir", join(folder, "dist")], { stdio: "pipe" });
  cpSync("bin", join(folder, "bin"), { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  servers.baseline = await startCommand(undefined, join(folder, "bin/quantum-sheet.js"));
  servers.small = servers.big = await startCommand();

  for (const subject of ["baseline", "small", "big"]) {
    const context = await profile(subject);
    const app = new App(await context.newPage());
    await app.page.goto(servers[subject].url);
    await app.page.evaluate(() => navigator.serviceWorker.ready);
    if (subject !== "baseline") {
      await app.import(CASES[subject]);
      if (subject === "big") await app.tap("Bring it in");
      await app.page.getByRole("link", { name: /^Mara|^Sheet/ }).click();
      await app.expectName("Mara");
    }
    await app.page.waitForTimeout(1000);
    await context.close();
  }
  console.log(`\nChromium ${browser.version()}, ${cpus().length} ${process.arch} cores, throttled 4×`);
});

test.afterAll(async () => {
  await Promise.all([servers.baseline.stop(), servers.small.stop()]);
  rmSync(folder, { recursive: true });
});

test("sizes", () => {
  const [app, baseline] = [sizesOf("dist"), sizesOf(join(folder, "dist"))];
  for (const size of Object.keys(app)) console.log(`${size}: ${app[size]} bytes gzipped; baseline ${baseline[size]}`);
});

test("first visit", async ({ browser }) => {
  const { baseline, small } = await inTurns(["baseline", "small"], async (subject) => {
    const page = await browser.newPage(PHONE);
    await throttle(page, SLOW_LINE);
    const time = await timeLaunch(page, servers[subject].url, subject === "baseline" ? "Count" : "New character");
    await page.close();
    return time;
  });
  console.log(`First visit, against the baseline: ${against(median(small), median(baseline))}`);
});

test("offline launch", async () => {
  const { baseline, small, big } = await inTurns(["baseline", "small", "big"], async (subject) => {
    const context = await profile(subject);
    await context.setOffline(true);
    const page = await context.newPage();
    await throttle(page);
    const time = await timeLaunch(page, servers[subject].url, subject === "baseline" ? "Count" : "Take damage");
    await context.close();
    return time;
  });
  console.log(`Offline launch, against the baseline: ${against(median(small), median(baseline))}`);
  console.log(`Offline launch, big against small: ${against(median(big), median(small))}`);
});

test("the baseline's tap", async () => {
  const context = await profile("baseline");
  const page = await context.newPage();
  await throttle(page);
  await timeLaunch(page, servers.baseline.url, "Count");
  const times = [];
  while (times.length < RUNS * TAPS_A_RUN) times.push(await timeTap(page, page.getByRole("button"), "button"));
  await context.close();
  console.log(`Tap, baseline: p95 ${ms(quantile(times, 0.95))}, median ${ms(median(times))}`);
});

test("taps", async () => {
  const runs = await inTurns(["small", "big"], async (subject) => {
    const context = await profile(subject);
    const app = new App(await context.newPage());
    const { page } = app;
    await throttle(page);
    await page.addInitScript(stopwatch, "Take damage");
    await page.goto(`${servers[subject].url}#/c/hero/sheet`);
    await page.waitForTimeout(1500);
    const times = { throw: [], damage: [], stepper: [], tab: [] };
    const tab = async (name) => times.tab.push(await timeTap(page, page.locator("nav a", { hasText: name }), "main"));
    for (let tap = 0; tap < TAPS_A_RUN; tap++) {
      times.throw.push(await timeTap(page, app.button(/^Survival/), "dialog"));
      await app.tap("Done", "Take damage", "5");
      times.damage.push(await timeTap(page, app.button("Apply"), "[aria-label=Lifeblood]"));
      await tab("Inventory");
      times.stepper.push(await timeTap(page, page.getByLabel("More Arrows"), "li:has([aria-label='More Arrows'])"));
      await tab(["Rations", "Contamination", "Hero Points"][tap % 3]);
      await tab("Sheet");
    }
    await context.close();
    return times;
  });
  for (const kind of ["throw", "damage", "stepper", "tab"]) {
    const [small, big] = [runs.small, runs.big].map((each) => each.flatMap((times) => times[kind]));
    console.log(
      `Tap, ${kind}, ${small.length} times: p95 ${ms(quantile(small, 0.95))} small, ${ms(quantile(big, 0.95))} big;`,
      `median, big against small: ${against(median(big), median(small))}`,
    );
  }
});

test("heap", async () => {
  const context = await profile("small");
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await page.addInitScript(stopwatch, "Take damage");
  await page.goto(`${servers.small.url}#/c/hero/sheet`);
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
