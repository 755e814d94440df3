import * as v from "valibot";
import { fields, flag, key, whole } from "../base/fields.ts";

export const WAYS = ["wild", "trail", "road"] as const;
export const CAMP_SKILLS = ["knowledge", "technical", "physical"] as const;

/** The choices for a day of travel. */
export const TravelPlan = fields({
  terrain: v.optional(key, "plains"),
  way: v.optional(v.picklist(WAYS), "wild"),
  vehicle: v.optional(key),
  /** Following a coast or a waterway, which cannot be lost. */
  shore: flag(),
  forced: flag(),
  dark: flag(),
  /** Whether to roll for unusual weather. */
  weather: flag(),
  forage: flag(),
  /** Mouths to feed, and how many of them look for food. */
  party: v.optional(whole(1, 99), 1),
  foragers: v.optional(whole(1, 99), 1),
  hotHexes: v.optional(whole(0, 40), 0),
  hotTarget: v.optional(whole(2, 99), 6),
  badAir: flag(),
  /** The skill for making a camp that nothing stumbles on. */
  camp: v.optional(v.picklist(CAMP_SKILLS)),
  /** Keeping watch for more than half the night. */
  longWatch: flag(),
  /** Whether to throw for an encounter, on the Referee's desk. */
  encounters: v.optional(v.boolean()),
});
export type TravelPlan = v.InferOutput<typeof TravelPlan>;
