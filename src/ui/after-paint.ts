import { startTransition, useEffect, useState } from "react";

/** Long enough for the frame to reach the screen before other work takes the processor. */
const SHOWN_MS = 30;

/** Runs once the next frame has been painted. Returns the way to call it off. */
export function afterPaint(run: () => void, ms = SHOWN_MS): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => {
    timer = setTimeout(run, ms);
  });
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/** False until the component's first drawing has been painted. What waits for it does not hold that up. */
export function usePainted(waits = true): boolean {
  const [painted, setPainted] = useState(!waits);
  useEffect(() => (painted ? undefined : afterPaint(() => startTransition(() => setPainted(true)))), [painted]);
  return painted;
}
