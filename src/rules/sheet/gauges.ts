import { LIMITS } from "../base/limits.ts";
import { clamp } from "../base/numbers.ts";
import { type Character, DEADLY_LEVEL, MAX_STRAIN, TERMINAL_POINTS } from "../model/character.ts";
import { risesEarned } from "../model/rank.ts";
import { mutatedTo } from "./tracks.ts";

/** A stored number that a player can edit, and that the journal reports. */
export interface Gauge {
  label: string;
  min: number;
  max: number;
  get(character: Character): number;
  set(character: Character, value: number): void;
}

function gauge<K extends string>(
  label: string,
  holder: (character: Character) => Record<NoInfer<K>, number>,
  field: K,
  min = 0,
  max: number = LIMITS.number,
): Gauge {
  return {
    label,
    min,
    max,
    get: (character) => holder(character)[field],
    set: (character, value) => {
      // What these two stand for when absent depends on the numbers, so they are fixed before any number moves.
      if (field === "xp") character.advances ??= risesEarned(character.xp);
      if (field === "level") character.contamination.mutatedTo = mutatedTo(character);
      holder(character)[field] = clamp(value, min, max);
      // States that only make sense at a given number end when the number leaves it.
      if (character.lifeblood.current > 0) character.stable = false;
      if (character.strain < MAX_STRAIN) character.hunger.clock = 0;
    },
  };
}

export const GAUGE_IDS = [
  "rations",
  "strain",
  "clock",
  "daysUnfed",
  "safeRestDays",
  "enduranceMax",
  "lifebloodMax",
  "endurance",
  "lifeblood",
  "level",
  "points",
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
  enduranceMax: gauge("Maximum Endurance", (c) => c.endurance, "max", 1, LIMITS.vital),
  lifebloodMax: gauge("Maximum Lifeblood", (c) => c.lifeblood, "max", 1, LIMITS.vital),
  endurance: gauge("Endurance", (c) => c.endurance, "current", 0, LIMITS.vital),
  lifeblood: gauge("Lifeblood", (c) => c.lifeblood, "current", 0, LIMITS.vital),
  level: gauge("Contamination level", (c) => c.contamination, "level", 0, DEADLY_LEVEL),
  points: gauge("Contamination points", (c) => c.contamination, "points", 0, TERMINAL_POINTS),
  heroPoints: gauge("Hero Points", (c) => c, "heroPoints"),
  money: gauge("Money", (c) => c, "money", -LIMITS.number),
  xp: gauge("XP", (c) => c, "xp"),
  craftXp: gauge("Crafting XP gained or spent", (c) => c, "craftXp", -LIMITS.number),
  day: gauge("Day", (c) => c, "day"),
};

export function shift(character: Character, id: GaugeId, by: number): void {
  GAUGES[id].set(character, GAUGES[id].get(character) + by);
}
