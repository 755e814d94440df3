import { plural } from "@quantum-sheet/rules/base";
import { useEffect, useState } from "react";

const CLOCK_MS = 20_000;

/** Redraws as time passes, and at once when the phone wakes. */
export function useNow(): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const tick = (): void => setTicks((ticks) => ticks + 1);
    const timer = setInterval(tick, CLOCK_MS);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, []);
  return Date.now();
}

export function ago(at: number, now: number): string {
  const minutes = Math.floor((now - at) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 48 * 60
    ? `${plural(Math.floor(minutes / 60), "hour")} ago`
    : `${plural(Math.floor(minutes / 1440), "day")} ago`;
}
