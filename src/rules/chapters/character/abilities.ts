import * as v from "valibot";
import { dice, diceOf } from "../../base/notation.ts";
import { range } from "../../base/numbers.ts";
import { found } from "../../base/rule-error.ts";
import { applyOutcomes, saveCall } from "../../core/outcomes.ts";
import { sayWith } from "../../engine/dice-steps.ts";
import { procedure, type Scene } from "../../engine/scene.ts";
import { type EffectOf, ofKind } from "../../model/effect.ts";
import { abilitiesOf, isSpent, spend } from "../../sheet/spent.ts";
import { countUse } from "../conditions/after-throw.ts";
import { refuseIfDying, refuseIfPastHealing } from "../survival/rest.ts";

const KEEP_POWER = { skill: "knowledge", target: 6, tags: ["psionic"] };

export function isInjured(scene: Scene): boolean {
  const { maxEndurance, maxLifeblood } = scene.sheet();
  return (
    scene.character.endurance.current < maxEndurance.value || scene.character.lifeblood.current < maxLifeblood.value
  );
}

export const performAbility = procedure("perform-ability", v.object({ key: v.string() }), (scene, { key }) => {
  const { character } = scene;
  const { source, effect, spent } = found(
    abilitiesOf(character, scene.sheet()).find((each) => each.key === key),
    "ability",
  );
  const { label, psionic } = effect;
  scene.title(label);
  if (scene.sheet().death) refuseIfDying(scene);
  refuseIfPastHealing(scene, effect.outcomes);
  if (spent) scene.refuse(psionic ? `${label} is exhausted until a night's sleep.` : `${label} is used up for now.`);
  if (effect.needsInjury && !isInjured(scene)) scene.refuse(`${label} needs you to be hurt first.`);
  const rolled = effect.roll ? scene.roll({ label, dice: diceOf(effect.roll.amount), better: "high" }) : 0;
  if (effect.roll) scene.note(effect.roll.text);
  if (rolled >= (effect.roll?.spentOn ?? rolled)) spend(character, key, effect.refresh);
  countUse(scene, (entry) => entry.name === source && entry.uses?.on === "ability");

  if (psionic) {
    scene.note("The power works. An unwilling target resists on Knowledge 8+.");
    const kept = scene.throw({
      ...KEEP_POWER,
      label: "Keep the power",
      goal: "to keep it",
      say: sayWith("Kept", "Exhausted"),
    });
    if (!kept.success) spend(character, key, "night");
  }
  if (effect.throw && !scene.throw({ ...saveCall(scene, effect.throw), label }).success) return;
  if (!psionic && !effect.roll && !effect.throw && effect.outcomes.length === 0) scene.note(`You use ${source}.`);
  applyOutcomes(scene, effect.outcomes);
});

/** These dice cannot be rerolled: a reroll spends a Hero Point, which is itself such an event. */
export function takeChances(scene: Scene, event: EffectOf<"chance">["event"]): void {
  for (const { source, effect } of ofKind(scene.sheet().effects, "chance")) {
    const key = `${source}/${event}`;
    if (effect.event !== event || isSpent(scene.character, key)) continue;
    spend(scene.character, key, effect.refresh);
    scene.uncertain(`Roll for ${source}`, () => {
      for (const _die of range(1, effect.dice)) {
        const face = scene.roll({
          label: source,
          dice: dice(1),
          say: (rolled) => (rolled >= effect.atLeast ? "works" : "nothing"),
        });
        if (face >= effect.atLeast) applyOutcomes(scene, effect.outcomes);
      }
    });
  }
}
