import { isRecord } from "../base/tidy.ts";
import type { Procedure } from "../engine/scene.ts";
import * as abilities from "./character/abilities.ts";
import * as advancement from "./character/advancement.ts";
import * as edit from "./character/edit.ts";
import * as attack from "./combat/attack.ts";
import * as damage from "./combat/damage.ts";
import * as fight from "./combat/fight.ts";
import * as conditions from "./conditions/conditions.ts";
import * as exposure from "./contamination/exposure.ts";
import * as mutations from "./contamination/mutations.ts";
import * as heroPoints from "./hero-points/procedures.ts";
import * as inventory from "./inventory/procedures.ts";
import * as useItem from "./inventory/use.ts";
import * as blows from "./referee/blows.ts";
import * as chase from "./referee/chase.ts";
import * as encounter from "./referee/encounter.ts";
import * as hauls from "./referee/loot.ts";
import * as robots from "./referee/robots.ts";
import * as rolls from "./referee/rolls.ts";
import * as herbs from "./road/herbs.ts";
import * as scavenging from "./road/scavenging.ts";
import * as travel from "./road/travel.ts";
import * as underground from "./road/underground.ts";
import * as sorcery from "./sorcery/casting.ts";
import * as learning from "./sorcery/learning.ts";
import * as days from "./survival/days.ts";
import * as endDay from "./survival/end-day.ts";
import * as rest from "./survival/rest.ts";
import * as dice from "./throws/throws.ts";
import * as crafting from "./town/crafting.ts";
import * as gambling from "./town/gambling.ts";
import * as parcels from "./town/parcels.ts";
import * as relics from "./town/relics.ts";
import * as trade from "./town/trade.ts";
import * as upgrades from "./town/upgrades.ts";

const CHAPTERS: object[] = [
  edit,
  attack,
  damage,
  exposure,
  dice,
  heroPoints,
  inventory,
  endDay,
  rest,
  advancement,
  fight,
  conditions,
  mutations,
  abilities,
  useItem,
  sorcery,
  learning,
  days,
  travel,
  underground,
  scavenging,
  herbs,
  trade,
  relics,
  crafting,
  upgrades,
  gambling,
  encounter,
  blows,
  robots,
  chase,
  rolls,
  hauls,
  parcels,
];

function isProcedure(value: unknown): value is Procedure {
  return isRecord(value) && typeof value.play === "function";
}

/** Finds the procedure that a stored action names. */
export function procedureById(id: string): Procedure | undefined {
  const exported: unknown[] = CHAPTERS.flatMap((chapter) => Object.values(chapter));
  return exported.filter(isProcedure).find((each) => each.id === id);
}
