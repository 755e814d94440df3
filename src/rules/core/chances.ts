import { dice } from "../base/notation.ts";
import { range } from "../base/numbers.ts";
import type { CombatantScene } from "../engine/scene.ts";
import { type EffectOf, ofKind } from "../model/effect.ts";
import { isSpent, spend } from "../sheet/spent.ts";
import { applyOutcomes } from "./outcomes.ts";

/** These dice cannot be rerolled: a reroll spends a Hero Point, which is itself such an event. */
export function takeChances(scene: CombatantScene, event: EffectOf<"chance">["event"]): void {
  for (const chance of ofKind(scene.sheet().effects, "chance")) {
    const { id, source, effect } = chance;
    if (effect.event !== event || isSpent(scene.combatant, chance)) continue;
    spend(scene.combatant, chance);
    scene.uncertain(`Roll for ${source}`, () => {
      for (const _die of range(1, effect.dice)) {
        const face = scene.roll({
          id,
          label: source,
          dice: dice(1),
          say: (rolled) => (rolled >= effect.atLeast ? "works" : "nothing"),
        });
        if (face >= effect.atLeast) applyOutcomes(scene, effect.outcomes);
      }
    });
  }
}
