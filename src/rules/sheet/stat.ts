import { sum } from "../base/numbers.ts";
import { ofKind, type Sourced, type Stat } from "../model/effect.ts";

export interface Reason {
  label: string;
  /** What it added to the total. One that made no difference stays listed, at 0. */
  value: number;
}

export interface Derived {
  value: number;
  reasons: Reason[];
}

export function total(reasons: Reason[]): Derived {
  return { value: sum(reasons.map((reason) => reason.value)), reasons };
}

/** In the order they apply: a better base, then sums, then halvings, then caps. */
const OPERATIONS = {
  atLeast: (now: number, value: number): number => Math.max(now, value),
  add: (now: number, value: number): number => now + value,
  halve: (now: number): number => Math.floor(now / 2),
  atMost: (now: number, value: number): number => Math.min(now, value),
};

export function deriveStat(stat: Stat, base: Reason[], effects: readonly Sourced[], least = 0): Derived {
  const reasons = [...base];
  const touching = ofKind(effects, "stat").filter(({ effect }) => effect.stat === stat);
  for (const [op, operate] of Object.entries(OPERATIONS)) {
    // The highest floor goes first, so that a lesser armor reads as adding nothing.
    const steps = touching.filter(({ effect }) => effect.op === op).sort((a, b) => b.effect.value - a.effect.value);
    for (const { source, effect } of steps) {
      const now = total(reasons).value;
      reasons.push({ label: source, value: operate(now, effect.value) - now });
    }
  }
  const short = least - total(reasons).value;
  return total(short > 0 ? [...reasons, { label: `Never below ${least}`, value: short }] : reasons);
}
