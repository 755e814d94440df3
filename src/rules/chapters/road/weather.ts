import { dice } from "../../base/notation.ts";
import { applyOutcomes } from "../../core/outcomes.ts";
import { rollTable } from "../../core/tables.ts";
import type { Roller, Scene } from "../../engine/scene.ts";
import { TABLE } from "../../model/ids.ts";
import type { Weather } from "../../model/journey.ts";

/** `foresee` throws to see it coming, and says whether that was in time. */
export function rollWeather(scene: Roller, foresee: () => boolean): Weather | "ordinary" {
  const say = (face: number): string => (face === 1 ? "unusual" : "ordinary");
  if (scene.roll({ say, id: "weather", label: "Weather", dice: dice(1), better: "high" }) > 1) return "ordinary";
  const sheltered = foresee();
  // A row's text tells what to throw and suffer, which is wrong for someone it cannot reach.
  const { name, text, outcomes } = rollTable(scene, TABLE.weather, { quiet: true });
  return { name, text, outcomes, sheltered };
}

export function endureWeather(scene: Scene, { name, text, outcomes, sheltered }: Weather): void {
  const proofed = scene.sheet().locks.weather;
  if (sheltered || proofed)
    return scene.note(`${name}. ${sheltered ? "You reach shelter in time." : `${proofed} keeps it off you.`}`, "good");
  if (text) scene.note(`${name}: ${text}`, "warn");
  scene.uncertain(`Caught in ${name}`, () => applyOutcomes(scene, outcomes));
}
