import { type ComponentType, type ReactNode, useEffect, useState } from "react";

let painted: () => void;
const firstPaint = new Promise<void>((resolve) => {
  painted = resolve;
});

/**
 * A component whose code is fetched apart from the first screen's. Unlike React.lazy it never suspends,
 * which would hold a tap's result back by 300 ms. One that is `rare` waits until it is first drawn.
 */
export function onDemand<P extends object>(load: () => Promise<ComponentType<P>>, rare = false): ComponentType<P> {
  let Loaded: ComponentType<P> | undefined;
  async function fetchCode(): Promise<void> {
    Loaded = await load();
  }
  // A failure here shows itself when the screen is wanted.
  if (!rare) firstPaint.then(fetchCode).catch(() => undefined);

  return function OnDemand(props: P): ReactNode {
    const [, setArrived] = useState(false);
    const missing = !Loaded;
    useEffect(() => {
      if (!missing) return;
      // One that is wanted on the first screen waits for that screen to be painted.
      firstPaint.then(fetchCode).then(
        () => setArrived(true),
        (error: unknown) =>
          setArrived(() => {
            throw error;
          }),
      );
    }, [missing]);
    return Loaded ? <Loaded {...props} /> : null;
  };
}

export function preloadScreens(): void {
  painted();
}
