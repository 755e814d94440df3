export function canStayAwake(): boolean {
  return "wakeLock" in navigator;
}

/** Keeps the screen on until the returned function is called. */
export function stayAwake(): () => void {
  const stop = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function ask(): void {
    if (lock || document.hidden) return;
    const forget = (): undefined => {
      lock = undefined;
    };
    lock = navigator.wakeLock.request("screen").then((held) => {
      held.addEventListener("release", forget);
      return held;
    }, forget);
  }
  // The lock is lost whenever the app is hidden, and Safari grants the first one only after a tap.
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, ask, { signal: stop.signal });
  ask();
  return () => {
    stop.abort();
    void lock?.then((held) => held?.release());
  };
}
