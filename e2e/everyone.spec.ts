import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/app.ts";
import { PHONE } from "./support/browser.ts";
import { TOUR, walk } from "./support/tour.ts";

async function violations(page, theme) {
  await page.evaluate((name) => document.documentElement.setAttribute("data-theme", name), theme);
  // Loading axe afresh for every look would take longer than the looking.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? "void 0" : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ["violations"] });
  // A theme changes nothing but colours.
  if (theme === "light") axe.withRules(["color-contrast", "link-in-text-block"]);
  const found = (await axe.analyze()).violations;
  return found.map(({ id, nodes }) => `${theme}: ${id} at ${nodes[0].html.slice(0, 160)}`);
}

/** What would need scrolling sideways on the narrowest phone. */
async function overflows(page) {
  await page.setViewportSize({ width: 320, height: 568 });
  const wide = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("main [tabindex='0'], dialog[open]")]
      .filter((box) => box.scrollWidth > Math.min(box.clientWidth, 320) + 1)
      .map((box) => `${box.tagName} is ${box.scrollWidth} px wide`),
  );
  await page.setViewportSize(PHONE.viewport);
  return wide;
}

for (const [name, leg] of Object.entries(TOUR)) {
  test(`${name}: no axe violation in either theme, and nothing wider than 320 px`, async ({ app, page }) => {
    test.slow();
    const faults = [];
    await walk(app, leg, async (place) => {
      const found = [
        ...(await violations(page, "light")),
        ...(await violations(page, "dark")),
        ...(await overflows(page)),
      ];
      faults.push(...found.map((fault) => `${place}: ${fault}`));
    });
    expect(faults).toEqual([]);
  });
}
