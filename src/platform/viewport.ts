/** More than a browser's own bars ever take. */
const LEAST_KEYBOARD_PX = 120;

/**
 * A phone's keyboard covers the page without resizing it. While one is up, this tells the styles which part
 * is still in view. Returns a way to stop.
 */
export function followKeyboard(): () => void {
  const root = document.documentElement;
  const stop = new AbortController();
  function measure({ type }: { type: string }): void {
    if (!visualViewport) return;
    const { height, offsetTop, scale } = visualViewport;
    // A pinch shrinks the view too, and then the page must stay put.
    const up = Math.abs(scale - 1) < 0.01 && root.clientHeight - height > LEAST_KEYBOARD_PX;
    if (!root.toggleAttribute("data-keyboard", up)) return;
    root.style.setProperty("--view-top", `${offsetTop}px`);
    root.style.setProperty("--view-height", `${height}px`);
    if (type === "resize") document.activeElement?.scrollIntoView({ block: "nearest" });
  }
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, measure, { signal: stop.signal });
  return () => stop.abort();
}
