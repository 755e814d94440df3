import { against, throttle, timeKey, timeLaunch, timeTap } from "./stopwatch.ts";
import { inTurns, test } from "./subjects.ts";

const TAPS_A_RUN = 4;

// Found by CSS, since a search by role works the throttled page for seconds.
const button = (page, text) => page.locator(`button:has-text("${text}")`).last();

async function playRound(page, times) {
  const tab = async (name) => times.tab.push(await timeTap(page, page.locator("nav a", { hasText: name }), "main"));
  times.throw.push(await timeTap(page, button(page, "Survival"), "dialog"));
  await timeTap(page, button(page, "Done"), "body");
  times.dialog.push(await timeTap(page, button(page, "Take damage"), "dialog"));
  await timeTap(page, page.locator("dialog button:text-is('5')"), "dialog");
  times.damage.push(await timeTap(page, button(page, "Apply"), "[aria-label=Lifeblood]"));
  await page.locator("textarea").focus();
  times.key.push(await timeKey(page, "a", "textarea"));
  await tab("Inventory");
  const more = "[aria-label='More Arrows']";
  times.stepper.push(await timeTap(page, page.locator(more), `li:has(${more})`));
  await tab("Sheet");
}

test("taps", async ({ phones }) => {
  const runs = await inTurns(["baseline", "seasoned", "tenfold"], async (subject) => {
    const context = await phones.start(subject);
    const page = await context.newPage();
    await throttle(page);
    const empty = subject === "baseline";
    await timeLaunch(page, `${phones.url(subject)}#/c/hero/sheet`, empty ? "Count" : "Take damage");
    await page.waitForTimeout(1500);
    const times = { count: [], throw: [], damage: [], stepper: [], key: [], dialog: [], tab: [] };
    for (let tap = 0; tap < TAPS_A_RUN; tap++) {
      if (empty) times.count.push(await timeTap(page, button(page, "Count"), "button"));
      else await playRound(page, times);
    }
    await context.close();
    return times;
  });
  const all = (subject, kind) => runs[subject].flatMap((times) => times[kind]);
  const baseline = all("baseline", "count");
  for (const kind of ["throw", "damage", "stepper", "key", "dialog", "tab"]) {
    const [usual, tenfold] = [all("seasoned", kind), all("tenfold", kind)];
    console.log(
      `${kind}: median ${against(usual, baseline)}; p95 ${against(usual, baseline, 0.95)}; tenfold ${against(tenfold, usual)}`,
    );
  }
});
