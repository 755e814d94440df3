import type { Character } from "../character/character.ts";
import { shift } from "../character/gauges.ts";
import { dropWhere } from "../character/hold.ts";
import { lookUp } from "../content/core.ts";
import { REFRESHES, type Refresh } from "../effects/effect.ts";
import { clamp } from "../numbers.ts";
import { NoArgs, procedure, type Scene } from "../procedure/scene.ts";
import { ROUNDS } from "./time.ts";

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

export function passTime(scene: Scene, rounds: number): void {
  const { delve } = scene.character;
  if (delve) delve.light = Math.max(0, delve.light - Math.floor(rounds / ROUNDS.turns));
  countDown(scene.character.conditions, rounds);
  countDown(scene.character.spent, rounds);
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

export function refuseIfDying(scene: Scene): void {
  const { death, mortalThrowDue } = scene.sheet();
  if (death) scene.refuse(`${scene.character.name} is dead.`);
  if (mortalThrowDue) scene.refuse("The Mortal Wound throw comes first.");
}

/** The share of Endurance that comes back to someone who cannot rest properly. */
const POOR_REST = { break: 1 / 4, night: 1 / 2 };

function rest(scene: Scene, length: "break" | "night"): void {
  refresh(scene, length);
  if (scene.character.delve) scene.character.delve.sinceRest = 0;
  const { maxEndurance, locks } = scene.sheet();
  heal(scene, "endurance", Math.max(1, Math.floor(maxEndurance.value * (locks.fullRest ? POOR_REST[length] : 1))));
  dropWhere(scene.character.fatigue, (cause) => length === "night" || cause === "underground");
}

export function restFor(scene: Scene, rounds: number): void {
  refuseIfDying(scene);
  passTime(scene, rounds);
  rest(scene, "break");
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
