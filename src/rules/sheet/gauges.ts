import { LIMITS } from "../base/limits.ts";
import { clamp } from "../base/numbers.ts";
import { DEADLY_LEVEL, TERMINAL_POINTS } from "../model/body.ts";
import { type Character, MAX_STRAIN } from "../model/character.ts";
import { type Combatant, isCharacter } from "../model/combatant.ts";
import { risesEarned } from "../model/rank.ts";
import { mutatedTo } from "./tracks.ts";

/** A stored number that a player can edit, and that the journal reports. */
export interface Gauge<Of = Character> {
  label: string;
  min: number;
  max: number;
  get(of: Of): number;
  set(of: Of, value: number): void;
}

function gauge<K extends string, Of extends Combatant = Character>(
  label: string,
  holder: (of: Of) => Record<NoInfer<K>, number>,
  field: K,
  min = 0,
  max: number = LIMITS.number,
): Gauge<Of> {
  return {
    label,
    min,
    max,
    get: (of) => holder(of)[field],
    set: (of, value) => {
      const combatant: Combatant = of;
      // What these two stand for when absent depends on the numbers, so they are fixed before any number moves.
      if (field === "xp" && isCharacter(combatant)) combatant.advances ??= risesEarned(combatant.xp);
      if (field === "level") combatant.contamination.mutatedTo = mutatedTo(combatant);
      holder(of)[field] = clamp(value, min, max);
      // States that only make sense at a given number end when the number leaves it.
      if (combatant.lifeblood.current > 0) combatant.stable = false;
      if (isCharacter(combatant) && combatant.strain < MAX_STRAIN) combatant.hunger.clock = 0;
    },
  };
}

/** The numbers that creatures have too. */
export const BODY_GAUGE_IDS = ["enduranceMax", "lifebloodMax", "endurance", "lifeblood", "level", "points"] as const;
export type BodyGaugeId = (typeof BODY_GAUGE_IDS)[number];

export const BODY_GAUGES: Record<BodyGaugeId, Gauge<Combatant>> = {
  enduranceMax: gauge("Maximum Endurance", (c: Combatant) => c.endurance, "max", 1, LIMITS.vital),
  lifebloodMax: gauge("Maximum Lifeblood", (c: Combatant) => c.lifeblood, "max", 1, LIMITS.vital),
  endurance: gauge("Endurance", (c: Combatant) => c.endurance, "current", 0, LIMITS.vital),
  lifeblood: gauge("Lifeblood", (c: Combatant) => c.lifeblood, "current", 0, LIMITS.vital),
  level: gauge("Contamination level", (c: Combatant) => c.contamination, "level", 0, DEADLY_LEVEL),
  points: gauge("Contamination points", (c: Combatant) => c.contamination, "points", 0, TERMINAL_POINTS),
};

export const GAUGE_IDS = [
  "rations",
  "strain",
  "clock",
  "daysUnfed",
  "safeRestDays",
  ...BODY_GAUGE_IDS,
  "heroPoints",
  "money",
  "xp",
  "craftXp",
  "day",
] as const;
export type GaugeId = (typeof GAUGE_IDS)[number];

export const GAUGES: Record<GaugeId, Gauge> = {
  rations: gauge("Rations", (c) => c, "rations"),
  strain: gauge("Strain", (c) => c, "strain", 0, MAX_STRAIN),
  clock: gauge("Days on the death clock", (c) => c.hunger, "clock"),
  daysUnfed: gauge("Days without food", (c) => c.hunger, "daysUnfed"),
  safeRestDays: gauge("Days of safe rest", (c) => c.hunger, "safeRestDays"),
  ...BODY_GAUGES,
  heroPoints: gauge("Hero Points", (c) => c, "heroPoints"),
  money: gauge("Money", (c) => c, "money", -LIMITS.number),
  xp: gauge("XP", (c) => c, "xp"),
  craftXp: gauge("Crafting XP gained or spent", (c) => c, "craftXp", -LIMITS.number),
  day: gauge("Day", (c) => c, "day"),
};

export function shift(character: Character, id: GaugeId, by: number): void {
  GAUGES[id].set(character, GAUGES[id].get(character) + by);
}

export function shiftBody(combatant: Combatant, id: BodyGaugeId, by: number): void {
  BODY_GAUGES[id].set(combatant, BODY_GAUGES[id].get(combatant) + by);
}
