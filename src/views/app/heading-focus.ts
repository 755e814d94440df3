import { afterPaint } from "../../ui/after-paint.ts";
import { catchUp } from "../../ui/show-modal.ts";

/** A link that leaves with its screen takes the focus with it, so the next screen's heading is given it. */
export function focusHeadings(): () => void {
  let callOff: (() => void) | undefined;
  function land(): void {
    catchUp();
    const heading = document.querySelector("h1");
    // The screen's code or records are still on their way.
    if (!heading) wait();
    else if (document.activeElement === document.body) {
      heading.tabIndex = -1;
      heading.style.outline = "none";
      heading.focus({ preventScroll: true });
    }
  }
  function wait(): void {
    callOff?.();
    callOff = afterPaint(land);
  }
  addEventListener("hashchange", wait);
  return () => {
    callOff?.();
    removeEventListener("hashchange", wait);
  };
}
