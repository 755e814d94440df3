import type { AroundNavHandler } from "wouter";

/** The routes that the system's Back would pass through, nearest last. Each history entry holds its own. */
export function trail(): string[] {
  const routes: string[] = history.state?.trail ?? [];
  // Browsers drop old entries, and going back to one of those does nothing.
  return routes.slice(Math.max(0, routes.length + 1 - history.length));
}

export const keepTrail: AroundNavHandler = (navigate, to, options) => {
  const behind = options?.replace ? trail() : [...trail(), location.hash.slice(1)];
  navigate(to, { ...options, state: { trail: behind } });
};
