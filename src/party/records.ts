import { type Character, CharacterId, PARCEL_FATES, Parcel } from "@quantum-sheet/rules/model";
import { deriveSheet } from "@quantum-sheet/rules/sheet";
import * as v from "valibot";

const text = v.pipe(v.string(), v.maxLength(200));
const small = v.pipe(v.number(), v.integer(), v.minValue(-99_999), v.maxValue(99_999));
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

function few<T>(item: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

/** A ledger entry as a peer may send it. The bounds keep one peer from making the pool unusable for the rest. */
export const SharedEntry = v.pipe(
  v.object({
    id: v.pipe(text, v.regex(/^\S+$/)),
    session: v.pipe(small, v.minValue(0)),
    kind: v.picklist(["start", "earn", "spend", "adjust", "undo"]),
    amount: v.pipe(small, v.minValue(-999), v.maxValue(999)),
    undoes: v.optional(v.pipe(text, v.regex(/^\S+$/))),
    by: text,
  }),
  v.check(
    ({ kind, amount }) => (kind === "spend" ? amount === -1 : kind === "earn" ? amount === 1 : true),
    "has the wrong amount for its kind",
  ),
);
export type SharedEntry = v.InferOutput<typeof SharedEntry>;

const Throw = v.object({ text, total: text, at: time });
export type Throw = v.InferOutput<typeof Throw>;

/** What the party sees of one character. Notes and gear are never on it. */
export const Card = v.object({
  id: v.pipe(CharacterId, v.nonEmpty()),
  /** The later card of a character has the higher version, whatever any clock says. */
  version: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e9)),
  at: time,
  name: text,
  endurance: v.tuple([small, small]),
  lifeblood: v.tuple([small, small]),
  conditions: few(text, 12),
  heroPoints: small,
  /** The Hero Points cannot be spent. */
  locked: v.optional(v.boolean()),
  skills: v.pipe(v.record(text, small), v.maxEntries(99)),
  strain: v.optional(small),
  daysOfFood: v.optional(small),
  level: v.optional(small),
  points: v.optional(small),
  initiative: v.optional(small),
  defence: v.optional(small),
  dead: v.optional(v.boolean()),
  /** The character has left the party. */
  gone: v.optional(v.boolean()),
  throws: v.optional(few(Throw, 3), () => []),
});
export type Card = v.InferOutput<typeof Card>;
export type CardContents = Omit<Card, "version" | "at">;

export const Fate = v.object({ id: text, fate: v.picklist(PARCEL_FATES), order: small });
export type Fate = v.InferOutput<typeof Fate>;

/** What one code carries: the present state, with none of its history. */
export const Bundle = v.object({
  party: text,
  ledger: few(SharedEntry, 2000),
  cards: few(Card, 50),
  parcels: few(Parcel, 200),
  fates: few(Fate, 200),
});
export type Bundle = v.InferOutput<typeof Bundle>;

export function cardOf(character: Character, throws: Throw[]): CardContents {
  const { id, name, endurance, lifeblood, skills, settings, contamination } = character;
  const sheet = deriveSheet(character);
  const eats =
    settings.hunger !== "off" && character.zone === "red" && !sheet.death && Number.isFinite(sheet.daysOfFood);
  const capped = (value: number): number => Math.max(-99_999, Math.min(99_999, value));
  return {
    id,
    name,
    skills,
    throws,
    endurance: [endurance.current, capped(sheet.maxEndurance.value)],
    lifeblood: [lifeblood.current, capped(sheet.maxLifeblood.value)],
    conditions: sheet.statuses
      .filter(({ entry }) => entry.id !== `strain-${character.strain}`)
      .map(({ entry }) => entry.name)
      .slice(0, 12),
    heroPoints: capped(character.heroPoints),
    locked: sheet.locks.heroPoints ? true : undefined,
    strain: settings.hunger === "strain" ? character.strain : undefined,
    daysOfFood: eats ? capped(sheet.daysOfFood) : undefined,
    level: settings.contaminationLevels ? contamination.level : undefined,
    points: settings.contaminationPoints === "off" ? undefined : contamination.points,
    initiative: character.fight && !sheet.death ? capped(character.fight.initiative) : undefined,
    defence: capped(sheet.defence.value),
    dead: sheet.death ? true : undefined,
  };
}
