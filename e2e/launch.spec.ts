import { App, expect, mara, test } from "./support/app.ts";
import { PHONE } from "./support/browser.ts";

const LAUNCH = /assets\/launch-/;

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a first visit is drawn before the rules arrive, and keeps a file chosen meanwhile", async ({
    browser,
    server,
  }) => {
    const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
    const app = new App(page);
    const held = {};
    await page.route(LAUNCH, (route) => Object.assign(held, { route }));
    await page.goto(server.url, { waitUntil: "commit" });
    await app.expectText("Quicker than paper");
    await app.import(mara());
    await held.route.continue();
    await app.expectName("Mara");
    await page.close();
  });

  test("if the rest cannot be loaded the app says so, and a reload finds the character", async ({ app, page }) => {
    await app.play();
    await page.route(LAUNCH, (route) => route.abort());
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("Part of the app did not load");
    await expect(page.getByText("Quicker than paper")).toHaveCount(0);
    await page.unroute(LAUNCH);
    await app.tap("Reload");
    await app.expectName("Mara");
  });
});
