import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, chromium } from "@playwright/test";
import { App } from "../e2e/support/app.ts";
import { launchOptions, PHONE } from "../e2e/support/browser.ts";
import { startCommand } from "../e2e/support/server.ts";
import { CASES } from "./cases.ts";

const RUNS = Number(process.env.RUNS ?? 7);

/** Takes turns between the subjects, so that a slow minute on the machine falls on all of them alike. */
export async function inTurns(subjects, measure) {
  const taken = Object.fromEntries(subjects.map((subject) => [subject, []]));
  for (let run = 0; run < RUNS; run++) for (const subject of subjects) taken[subject].push(await measure(subject));
  return taken;
}

async function install(context, url, backup) {
  const app = new App(await context.newPage());
  await app.page.goto(url);
  await app.page.evaluate(() => navigator.serviceWorker.ready);
  if (backup) {
    await app.import(backup);
    await app.tap("Bring it in");
    await app.page.getByRole("link", { name: /^Mara|^Sheet/ }).click();
    await app.expectName("Mara");
  }
  await app.page.waitForTimeout(1000);
  await context.close();
}

/** `phones` has the baseline, and the app with each case, installed in browser profiles of their own. */
export const test = base.extend({
  phones: [
    async ({ browser }, use) => {
      const folder = join(tmpdir(), `quantum-sheet-bench-${process.pid}`);
      const baselineBuild = join(folder, "dist");
      // The command serves the `dist` beside it, so a copy of it serves the baseline in just the same way.
      execFileSync("npx", ["vite", "build", "bench/baseline", "--outDir", baselineBuild], { stdio: "pipe" });
      cpSync("bin", join(folder, "bin"), { recursive: true });
      writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
      const servers = [await startCommand(undefined, join(folder, "bin/quantum-sheet.js")), await startCommand()];
      const url = (subject) => servers[subject === "baseline" ? 0 : 1].url;
      const start = (subject) =>
        chromium.launchPersistentContext(join(folder, subject), { ...launchOptions, ...PHONE });
      for (const subject of ["baseline", ...Object.keys(CASES)])
        await install(await start(subject), url(subject), CASES[subject]);
      console.log(`\nChromium ${browser.version()}, ${cpus().length} ${process.arch} cores, throttled 4×`);
      await use({ url, start, baselineBuild });
      await Promise.all(servers.map((server) => server.stop()));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker", timeout: 300_000 },
  ],
});
