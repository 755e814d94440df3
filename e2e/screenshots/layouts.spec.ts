import { test } from "../support/app.ts";
import { veteran } from "../support/tour.ts";

const LAYOUTS = {
  narrow: { size: [320, 568] },
  landscape: { size: [844, 390], insets: { left: 47, right: 47, bottom: 21 } },
  "large-text": { size: [390, 844], fontSize: 32 },
  tablet: { size: [820, 1180] },
  notch: { size: [390, 844], insets: { top: 47, bottom: 34 } },
};

for (const [name, { size, insets = {}, fontSize = 16 }] of Object.entries(LAYOUTS)) {
  test(`the main screens: ${name}`, async ({ app, page, context }) => {
    const session = await context.newCDPSession(page);
    await page.setViewportSize({ width: size[0], height: size[1] });
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await session.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
    let count = 10;
    const look = async () => {
      await page.waitForTimeout(300);
      await page.screenshot({ path: `test-results/layouts/${name}-${count++}.png` });
    };
    await look();
    await app.play(veteran);
    await look();
    for (const dialog of [/^Sword/, "Take damage", "Menu"]) {
      await app.tap(dialog);
      await look();
      await app.tap("Close");
    }
    for (const tab of ["Inventory", "Rations", "Contamination", "Hero Points"]) {
      await app.go(tab);
      await look();
    }
    await app.menu("Referee");
    await look();
  });
}
