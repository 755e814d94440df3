import { PAUSE_MS } from "../e2e/support/pace.ts";

/**
 * Runs in the page. `painted` gives the time just after the frame in which `holds` first does,
 * so that none of Playwright's own delay is counted.
 */
export function stopwatch(firstButton) {
  window.painted = (holds) =>
    new Promise((done, fail) => {
      const patience = setTimeout(() => fail(new Error(`Never painted: ${holds}`)), 20_000);
      const observer = new MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        clearTimeout(patience);
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => done(performance.now());
          port2.postMessage(0);
        });
      });
      observer.observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
    });
  window.launched = window.painted(() =>
    [...document.querySelectorAll("button")].some(({ textContent }) => textContent.startsWith(firstButton)),
  );
  addEventListener("pointerup", ({ timeStamp }) => Object.assign(window, { liftedAt: timeStamp }), true);
}

export async function throttle(page, network) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (network) await session.send("Network.enable");
  if (network) await session.send("Network.emulateNetworkConditions", { offline: false, ...network });
}

/** Milliseconds from the start of navigation to the painted screen that has that button. */
export async function timeLaunch(page, url, firstButton) {
  await page.addInitScript(stopwatch, firstButton);
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => window.launched);
}

/** Milliseconds from the finger lifting until a change in the text under `selector` is painted. */
export async function timeTap(page, target, selector) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  await page.evaluate((watched) => {
    const text = () => document.querySelector(watched)?.textContent;
    const before = text();
    window.answered = window.painted(() => text() && text() !== before);
  }, selector);
  // A player's pace. It lets the last tap's work and Playwright's search end, and makes no double tap.
  await page.waitForTimeout(PAUSE_MS);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  const time = await page.evaluate(async () => (await window.answered) - window.liftedAt);
  await page.waitForTimeout(PAUSE_MS);
  return time;
}

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}
