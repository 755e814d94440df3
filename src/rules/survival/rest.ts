import * as v from "valibot";
import { shift } from "../character/gauges.ts";
import { dropWhere } from "../character/hold.ts";
import { whole } from "../format/fields.ts";
import { LIMITS } from "../format/limits.ts";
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

export function passTime(scene: Scene, rounds: number): void {
  const { conditions } = scene.character;
  dropWhere(conditions, (held) => held.rounds !== undefined && held.rounds <= rounds);
  for (const held of conditions) if (held.rounds) held.rounds -= rounds;
}

export function refuseIfDying(scene: Scene): void {
  const { death, mortalThrowDue } = scene.sheet();
  if (death) scene.refuse(`${scene.character.name} is dead.`);
  if (mortalThrowDue) scene.refuse("The Mortal Wound throw comes first.");
}

function catchBreath(scene: Scene): void {
  heal(scene, "endurance", scene.sheet().maxEndurance.value);
  dropWhere(scene.character.fatigue, (cause) => cause === "underground");
}

export const takeBreak = procedure("take-break", NoArgs, (scene) => {
  scene.title("Ten-minute break");
  refuseIfDying(scene);
  passTime(scene, ROUNDS.turns);
  catchBreath(scene);
});

/** Endurance returns even without sleep, since it needs only ten minutes. */
export function spendNight(scene: Scene, slept: boolean): void {
  catchBreath(scene);
  if (slept) {
    heal(scene, "lifeblood", 1);
    dropWhere(scene.character.fatigue, () => true);
  } else if (!scene.character.fatigue.includes("no-sleep")) scene.character.fatigue.push("no-sleep");
}

export const receiveHealing = procedure(
  "receive-healing",
  v.object({ pool: v.picklist(["endurance", "lifeblood"]), amount: whole(0, LIMITS.vital) }),
  (scene, { pool, amount }) => {
    scene.title("Healing");
    heal(scene, pool, amount);
  },
);
