import { GAUGES, shift } from "../character/gauges.ts";
import { isTerminal } from "../contamination/tracks.ts";
import { diceOf } from "../dice/notation.ts";
import type { Scene } from "../procedure/scene.ts";
import { heal } from "../survival/rest.ts";
import type { Outcome } from "./outcome.ts";

const HARMFUL_POOLS: readonly string[] = ["strain", "level", "points"];

export function applyOutcomes(scene: Scene, outcomes: readonly Outcome[]): void {
  for (const outcome of outcomes) {
    if (outcome.kind !== "gain" && outcome.kind !== "lose") continue;
    const { kind, pool, amount } = outcome;
    const gain = kind === "gain";
    if (pool === "points" && !gain && isTerminal(scene.character)) scene.refuse("A Terminal case is past any cure.");
    const rolled = scene.roll({
      label: `${GAUGES[pool].label} ${gain ? "gained" : "lost"}`,
      dice: diceOf(amount),
      better: gain === HARMFUL_POOLS.includes(pool) ? "low" : "high",
    });
    const size = Math.max(0, rolled);
    if (gain && (pool === "endurance" || pool === "lifeblood")) heal(scene, pool, size);
    else shift(scene.character, pool, gain ? size : -size);
  }
}
