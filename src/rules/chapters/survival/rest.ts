import { dropWhere } from "../../base/lists.ts";
import { clamp } from "../../base/numbers.ts";
import { ROUNDS } from "../../base/time.ts";
import { runTimers, takeTolls, type Which } from "../../core/tolls.ts";
import { NoArgs, procedure, type Scene } from "../../engine/scene.ts";
import type { Character } from "../../model/character.ts";
import { REFRESHES, type Refresh } from "../../model/effect.ts";
import type { Outcome } from "../../model/outcome.ts";
import { lookUp } from "../../rule-texts/packs.ts";
import { shift } from "../../sheet/gauges.ts";
import type { Sheet } from "../../sheet/sheet.ts";

/** Never past the maximum, and never down to it from above. */
export function heal(scene: Scene, pool: "endurance" | "lifeblood", amount: number): void {
  const sheet = scene.sheet();
  const max = pool === "endurance" ? sheet.maxEndurance : sheet.maxLifeblood;
  const gain = clamp(max.value - scene.character[pool].current, 0, amount);
  if (gain > 0 && sheet.locks.healing && pool === "lifeblood")
    scene.note(`${sheet.locks.healing} stops you healing.`, "warn");
  else shift(scene.character, pool, gain);
}

export function countDown(timed: { rounds?: number }[], rounds: number): void {
  dropWhere(timed, (each) => each.rounds !== undefined && each.rounds <= rounds);
  for (const each of timed) if (each.rounds) each.rounds -= rounds;
}

/** Tolls come first. Returns false if they bring a Mortal Wound or death, and then the rest of the time does not pass. */
export function passTime(scene: Scene, rounds: number, tolls?: Which): boolean {
  const { played, felled } = takeTolls(scene, rounds, tolls);
  if (felled) return false;
  const { delve } = scene.character;
  if (delve) delve.light = Math.max(0, delve.light - Math.floor(rounds / ROUNDS.turns));
  runTimers(scene, rounds - played);
  return true;
}

/** A fight's end, a break or a night ends whatever lasts until then, or until anything sooner. */
export function refresh(scene: Scene, reached: Exclude<Refresh, "week">): void {
  const { character } = scene;
  const over = (until?: Refresh): boolean =>
    until !== undefined && REFRESHES.indexOf(until) <= REFRESHES.indexOf(reached);
  dropWhere(character.spent, (each) => over(each.refresh));
  dropWhere(character.conditions, ({ ref }) => over(lookUp(character.content, "conditions", ref)?.until));
  delete character.fight;
}

/** Why this character can neither rest nor be healed, if there is a reason. */
export function dyingBar({ name }: Character, { death, mortalThrowDue }: Sheet): string | undefined {
  if (death) return `${name} is dead.`;
  return mortalThrowDue ? "The Mortal Wound throw comes first." : undefined;
}

export function refuseIfDying(scene: Scene): void {
  const bar = dyingBar(scene.character, scene.sheet());
  if (bar) scene.refuse(bar);
}

/** For healing that the player chooses. Call it before any dice are rolled or goods spent. */
export function refuseIfPastHealing(scene: Scene, outcomes: readonly Outcome[]): void {
  const heals = outcomes.some((each) => each.kind === "gain" && ["endurance", "lifeblood"].includes(each.pool));
  const cures = outcomes.some((each) => each.kind === "cure");
  if (heals || (cures && scene.sheet().death)) refuseIfDying(scene);
}

/** The share of Endurance that comes back to someone who cannot rest properly. */
const POOR_REST = { break: 1 / 4, night: 1 / 2 };

/** The most Endurance that a rest brings back. */
export function enduranceFrom({ maxEndurance, locks }: Sheet, length: "break" | "night"): number {
  return Math.max(1, Math.floor(maxEndurance.value * (locks.fullRest ? POOR_REST[length] : 1)));
}

function rest(scene: Scene, length: "break" | "night"): void {
  refresh(scene, length);
  if (scene.character.delve) scene.character.delve.sinceRest = 0;
  heal(scene, "endurance", enduranceFrom(scene.sheet(), length));
  dropWhere(scene.character.fatigue, (cause) => length === "night" || cause === "underground");
}

export function restFor(scene: Scene, rounds: number): void {
  refuseIfDying(scene);
  if (passTime(scene, rounds)) rest(scene, "break");
}

export const takeBreak = procedure("take-break", NoArgs, (scene) => {
  scene.title("Ten-minute break");
  restFor(scene, ROUNDS.turns);
});

export const passHour = procedure("pass-hour", NoArgs, (scene) => {
  scene.title("An hour passes");
  restFor(scene, ROUNDS.hours);
});

export function tire(character: Character, cause: Character["fatigue"][number]): void {
  if (!character.fatigue.includes(cause)) character.fatigue.push(cause);
}

/** Endurance returns even without sleep, since it needs only ten minutes. */
export function spendNight(scene: Scene, slept: boolean): void {
  rest(scene, slept ? "night" : "break");
  if (slept) heal(scene, "lifeblood", 1);
  else tire(scene.character, "no-sleep");
}

/** The dark stays below, even in the middle of a fight. */
export function comeUp(character: Character): void {
  if (character.delve) delete character.fight?.light;
  delete character.delve;
}
