import * as v from "valibot";
import { count, fields, flag, id, integer, key, line, list, name, prose, whole } from "../base/fields.ts";
import { LIMITS } from "../base/limits.ts";
import { REFRESHES } from "./effect.ts";
import { Carried } from "./entries.ts";
import { PARCEL_FATES, Parcel } from "./gift.ts";
import { Item } from "./item.ts";
import { SetAside } from "./set-aside.ts";
import { Settings } from "./settings.ts";
import { TravelPlan } from "./travel-plan.ts";

export const CHARACTER_FORMAT = "quantum-sheet/character";

export const MAX_STRAIN = 3;
export const DEADLY_LEVEL = 6;
export const TERMINAL_POINTS = 20;
export const SESSION_HERO_POINTS = 2;

export const FATIGUE_CAUSES = ["exertion", "no-sleep", "underground"] as const;
export const GENOTYPES = ["human", "near-human", "mutant"] as const;
export type Genotype = (typeof GENOTYPES)[number];

/** Ids appear in links, so they keep to characters that need no escaping. */
export const CharacterId = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^[\w-]{0,80}$/, "may hold only letters, digits, - and _, up to 80 of them"),
  v.check((id) => !(id in Object.prototype), "is a reserved word"),
);

/** Only a picture held in the file itself: a link would tell its host whenever the sheet was opened. */
export const Portrait = v.pipe(
  v.string(),
  v.maxLength(LIMITS.portrait),
  v.regex(/^data:image\/(jpeg|png);base64,[A-Za-z0-9+/]+=*$/, "must be a JPEG or a PNG, written as a data: URL"),
);

const Vital = fields({ current: whole(0, LIMITS.vital), max: whole(1, LIMITS.vital) });

const held = { id, ref: key, detail: v.optional(line, "") };

/** A trait, condition, spell or mutation that the character has. `ref` is the id of its entry. */
export const Held = fields(held);
export type Held = v.InferOutput<typeof Held>;

export const HeldCondition = fields({
  ...held,
  /** Six-second rounds until it wears off. */
  rounds: v.optional(whole(1)),
  /** Throws left, for one that is used up. */
  uses: v.optional(whole(1)),
  /** For a disease: the days counted toward recovery, and whether they are being counted. */
  days: v.optional(whole()),
  counting: v.optional(v.boolean()),
});
export type HeldCondition = v.InferOutput<typeof HeldCondition>;

export const Character = fields({
  format: v.literal(CHARACTER_FORMAT),
  version: v.literal(1),
  id: v.optional(CharacterId, ""),
  name,
  species: v.optional(key, "human"),
  endurance: Vital,
  lifeblood: Vital,
  skills: v.optional(v.pipe(v.record(key, whole(0, LIMITS.skill)), v.maxEntries(LIMITS.skill)), () => ({})),
  traits: list(Held),
  conditions: list(HeldCondition),
  spells: list(Held),
  mutations: list(Held),
  /** Abilities that are used up, and what brings each back. */
  spent: list(fields({ key: v.string(), refresh: v.picklist(REFRESHES), rounds: v.optional(whole(1)) })),
  /** Set from the initiative throw until the fight ends. The light and the foe carry over from attack to attack. */
  fight: v.optional(
    fields({
      initiative: integer,
      round: whole(1),
      light: v.optional(v.picklist(["bright", "dim", "dark"])),
      foeCombat: v.optional(whole(0, LIMITS.skill)),
    }),
  ),
  /** Natural 2s on Knowledge in this adventure. */
  botches: count,
  /** Ranks whose choice has been made. If absent, all that the XP has earned. */
  advances: v.optional(whole()),
  fatigue: list(v.picklist(FATIGUE_CAUSES)),
  /** Survived the Mortal Wound throw, and has neither healed nor been hurt since. */
  stable: flag(),
  /** What killed the character. Death by Contamination is read from the tracks instead. */
  death: v.optional(name),
  items: list(Item),
  money: v.optional(integer, 0),
  rations: count,
  strain: v.optional(whole(0, MAX_STRAIN), 0),
  hunger: v.optional(
    fields({
      /** Meals missed while already at Strain 3. */
      clock: count,
      daysUnfed: count,
      safeRestDays: count,
    }),
    () => ({}),
  ),
  zone: v.optional(v.picklist(["red", "safe"]), "red"),
  small: flag(),
  /** Set only to overrule the value that follows from Physical. */
  vigor: v.optional(whole(1, LIMITS.skill)),
  contamination: v.optional(
    fields({
      level: v.optional(whole(0, DEADLY_LEVEL), 0),
      points: v.optional(whole(0, TERMINAL_POINTS), 0),
      /** The highest level whose mutation has appeared. If absent: `level` if there are mutations, or else 0. */
      mutatedTo: v.optional(whole(0, DEADLY_LEVEL)),
    }),
    () => ({}),
  ),
  /** Set only to overrule the genotype that follows from species and mutations. */
  genotype: v.optional(v.picklist(GENOTYPES)),
  heroPoints: v.optional(whole(), SESSION_HERO_POINTS),
  xp: count,
  /** Bonus XP less XP spent on crafting. It is kept apart so that spending never lowers a Rank. */
  craftXp: v.optional(integer, 0),
  day: v.optional(whole(), 1),
  /** What has happened since the last End day. */
  today: v.optional(
    fields({
      hotHexes: count,
      badAirHours: count,
      breathedBadAir: flag(),
      fed: flag(),
      scavenged: count,
      done: list(key),
    }),
    () => ({}),
  ),
  /** Yesterday's choices on the road, and how far they have led. */
  travel: v.optional(fields({ plan: TravelPlan, km: count, marchDays: count })),
  /** Set while exploring underground, in ten-minute Turns. */
  delve: v.optional(fields({ turns: count, sinceRest: count, light: count })),
  /** Gifts sent to other phones, and the ids of those that this character has settled. */
  parcels: v.optional(
    fields({ sent: list(Parcel), closed: list(fields({ id: name, fate: v.picklist(PARCEL_FATES) })) }),
    () => ({}),
  ),
  /** The game session for which the personal Hero Points were last reset. */
  gameSession: v.optional(whole()),
  /** Picks that the character has earned and not yet made. */
  owed: v.optional(fields({ chosenSpells: count, randomSpells: count, startingMutations: count }), () => ({})),
  notes: prose,
  settings: v.optional(Settings, () => ({})),
  setAside: v.optional(SetAside),
  /** Copies of entries from outside the rule texts, so that the character computes the same on any phone. */
  content: v.optional(Carried, () => ({})),
  portrait: v.optional(Portrait),
});
export type Character = v.InferOutput<typeof Character>;
