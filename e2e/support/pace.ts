import { setTimeout as sleep } from "node:timers/promises";
import { DOUBLE_TAP } from "../../src/ui/one-tap.ts";

/** Long enough after a tap for the next to be one of its own. */
export const PAUSE_MS = DOUBLE_TAP.ms + 20;

const tappedAt = new WeakMap();
const paced = new WeakSet();

/** Runs in the page: whether the control can be tapped where it is now, well away from the last tap. */
function isClear([control], reach) {
  if (!("lastTap" in window)) {
    window.lastTap = undefined;
    addEventListener("pointerdown", ({ x, y }) => Object.assign(window, { lastTap: { x, y } }), true);
  }
  if (!control || !window.lastTap) return false;
  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  // One that is partly out of sight will be scrolled to, and could end up anywhere.
  const inSight = [box.top + 2, y, box.bottom - 2].every((top) => control.contains(document.elementFromPoint(x, top)));
  return inSight && Math.hypot(x - window.lastTap.x, y - window.lastTap.y) > reach;
}

/** Waits until a tap anywhere would be one of its own. */
export function rest(page) {
  return sleep(Math.max(0, (tappedAt.get(page) ?? -Infinity) + PAUSE_MS - performance.now()));
}

export function noteTap(page, at = performance.now()) {
  tappedAt.set(page, at);
}

/** Waits until the screen has stopped changing. */
export function still(page) {
  return page.evaluate(
    () =>
      new Promise((done) => {
        let timer = setTimeout(done, 200);
        new MutationObserver(() => {
          clearTimeout(timer);
          timer = setTimeout(done, 200);
        }).observe(document.body, { childList: true, subtree: true });
      }),
  );
}

async function waitOutDoubleTap(locator, aimed) {
  const until = (tappedAt.get(locator.page()) ?? -Infinity) + PAUSE_MS;
  const clear = () => locator.evaluateAll(isClear, 2 * DOUBLE_TAP.px).catch(() => false);
  while (!((await clear()) && !aimed) && performance.now() < until) await sleep(25);
}

/**
 * Playwright taps faster than a player, so the app would take two of its taps for a double tap.
 * This makes every locator wait, but only where its tap would land too soon and too near.
 */
export function paceTaps(page) {
  const locators = Object.getPrototypeOf(page.locator("body"));
  if (paced.has(locators)) return;
  paced.add(locators);
  for (const method of ["click", "tap", "check", "uncheck"]) {
    const unpaced = locators[method];
    locators[method] = async function (options) {
      await waitOutDoubleTap(this, options?.position);
      await unpaced.call(this, options);
      noteTap(this.page());
    };
  }
  // These take the focus with no input, sooner than any player could after a dialog has gone.
  for (const method of ["fill", "focus", "press", "pressSequentially"]) {
    const unpaced = locators[method];
    locators[method] = async function (...args) {
      await this.page().waitForFunction(() => !document.querySelector("dialog[hidden]"));
      return unpaced.apply(this, args);
    };
  }
}
