import * as v from "valibot";
import { count, fields, flag, integer, line, list, name, whole } from "../base/fields.ts";
import { Notation } from "../base/notation.ts";
import { HeldCondition } from "./character.ts";
import { Gift } from "./gift.ts";
import { Creature, Ship, Vehicle } from "./world-entries.ts";

/** The actor of the Referee's procedures. No character can have this id. */
export const REFEREE = "~referee";

export const ROBOT_STATES = ["active", "hostile", "berserk", "overridden", "offline", "reprogrammed"] as const;

const Member = fields({
  id: name,
  name,
  endurance: whole(),
  lifeblood: whole(),
  stable: flag(),
  dead: flag(),
  conditions: list(HeldCondition),
  contamination: v.optional(whole()),
  robot: v.optional(
    fields({ state: v.picklist(ROBOT_STATES), asimov: flag(), behaviour: v.optional(line, ""), rounds: count }),
  ),
});
export type Member = v.InferOutput<typeof Member>;

/** Creatures of one kind, who act together. A player character is a group with no creature. */
const Group = fields({
  id: name,
  name,
  creature: v.optional(Creature),
  initiative: v.optional(integer),
  /** A player character's Combat, as it was when they were last seated. */
  combat: v.optional(whole(0, 99)),
  members: list(Member),
  mutations: list(fields({ name, text: v.string() })),
  fled: flag(),
});
export type Group = v.InferOutput<typeof Group>;

export const Side = fields({
  vehicle: v.optional(Vehicle),
  ship: v.optional(Ship),
  /** The driver's Technical or the pilot's Space, and the gunner's Combat. */
  pilot: whole(-9, 99),
  gunner: whole(-9, 99),
  /** A vehicle's anti-vehicle dice. */
  av: v.optional(Notation, "1D"),
  damage: list(name),
  out: flag(),
});
export type Side = v.InferOutput<typeof Side>;

export const SIDES = ["pursuer", "quarry"] as const;

/** A treasure, relic or stock that was rolled, less what has been handed out. */
const Pile = fields({ title: name, goods: Gift, forSale: flag() });
export type Pile = v.InferOutput<typeof Pile>;

/** What the Referee has in hand. It belongs to the phone, and to no character. */
export const Desk = fields({
  groups: list(Group),
  /** 0 before initiative. */
  round: count,
  /** The id of the group whose turn it is. */
  turn: v.optional(name),
  surprise: v.optional(v.picklist(["party", "foes", "neither"])),
  /** The mutations that each kind of creature had when last met, by its id. */
  evolved: list(fields({ id: name, mutations: list(fields({ name, text: v.string() })) })),
  chase: v.optional(
    fields({ pursuer: Side, quarry: Side, turn: count, edge: v.optional(v.picklist(SIDES)), ending: v.optional(name) }),
  ),
  /** The pile of loot on show. */
  haul: v.optional(Pile),
  /** The other piles that still hold something, the last on show first. */
  piles: list(Pile),
});
export type Desk = v.InferOutput<typeof Desk>;

/** Every pile with something left in it, the one on show first. */
export function unclaimed({ haul, piles }: Desk): Pile[] {
  return [...(haul ? [haul] : []), ...piles].filter(
    ({ goods }) => goods.items.length + goods.money + goods.rations > 0,
  );
}

export function isInUse(desk: Desk): boolean {
  return desk.groups.length + desk.evolved.length + unclaimed(desk).length > 0 || desk.chase !== undefined;
}
