import * as v from "valibot";
import { NoArgs, type Procedure } from "../../engine/procedure.ts";
import type { Call } from "../../engine/scene.ts";
import { type Character, type PartyDay, SESSION_HERO_POINTS } from "../../model/character.ts";
import { describeGift, Parcel } from "../../model/gift.ts";
import { hasJoined, type Pool } from "../../model/pool.ts";
import { skillName } from "../../model/skills.ts";
import { setZone, Zone } from "../character/edit.ts";
import { Hit, takeDamage } from "../combat/damage.ts";
import { joinGameSession } from "../hero-points/procedures.ts";
import { passHour, takeBreak } from "../survival/rest.ts";
import { SkillThrow, throwSkill } from "../throws/throws.ts";
import { takeParcel } from "../town/parcels.ts";
import { endPartyDay, hasEnded, PartysDay } from "./end-day.ts";
import { Affliction, gainXp, takeCondition, Xp } from "./from-the-referee.ts";

interface Meaning {
  title: string;
  /** What the button that plays it says. */
  button: string;
  harmful?: boolean;
  /** Its sender wants the total of its dice, and not what it changed. */
  asksDice?: boolean;
  /** The goods that it carries. */
  parcel?: Parcel;
  /** The party's day that it ends. */
  ends?: PartyDay;
  /** The character has done it already, at someone else's call or by themselves. */
  isMoot?(character: Character, pool: Pool): boolean;
}

/** A call whose arguments are valid, in words that this phone made from them. */
export interface KnownCall extends Meaning {
  procedure: Procedure;
  args: unknown;
}

type Reader = (args: unknown) => KnownCall | undefined;

function callable<Input, Args extends Input>(
  procedure: Procedure<Input>,
  schema: v.GenericSchema<Input, Args>,
  mean: (args: Args) => Meaning,
): [string, Reader] {
  return [
    procedure.id,
    (given) => {
      const { success, output } = v.safeParse(schema, given);
      return success ? { ...mean(output), procedure, args: output } : undefined;
    },
  ];
}

/** All that another phone may ask for. */
const CALLABLE = new Map([
  callable(takeParcel, Parcel, (parcel) => ({
    parcel,
    title: describeGift(parcel.gift, parcel.currency),
    button: "Accept",
  })),
  callable(throwSkill, SkillThrow, ({ skill, target }) => ({
    title: `Throw ${skillName(skill)}${target ? ` ${target}+` : ""}`,
    button: "Throw",
    asksDice: true,
  })),
  callable(takeDamage, Hit, ({ damage, ignoreArmor }) => ({
    title: `${damage} damage${ignoreArmor ? ", past armor" : ""}`,
    button: "Take it",
    harmful: true,
  })),
  callable(takeCondition, Affliction, ({ condition, resist }) => ({
    title: resist ? `Resist ${condition.name}` : condition.name,
    button: resist ? "Throw" : "Take it",
    harmful: true,
  })),
  callable(gainXp, Xp, ({ xp }) => ({ title: `Gain ${xp} XP`, button: "Take it" })),
  callable(takeBreak, NoArgs, () => ({ title: "Rest for ten minutes", button: "Rest" })),
  callable(passHour, NoArgs, () => ({ title: "Rest for an hour", button: "Rest" })),
  callable(setZone, Zone, ({ zone }) => ({
    title: zone === "red" ? "Enter a Red Zone" : "Enter a Safe Zone",
    button: "Go in",
    isMoot: (character) => character.zone === zone,
  })),
  callable(joinGameSession, NoArgs, () => ({
    title: "A new game session",
    button: `Take my ${SESSION_HERO_POINTS} points`,
    isMoot: hasJoined,
  })),
  callable(endPartyDay, PartysDay, ({ of }) => ({
    title: `End day ${of.day}`,
    button: "End the day",
    ends: of,
    isMoot: (character) => hasEnded(character, of),
  })),
]);

/** Undefined for a procedure that is not listed, or arguments that do not fit it. */
export function readCall({ procedure, args }: Pick<Call, "procedure" | "args">): KnownCall | undefined {
  return CALLABLE.get(procedure)?.(args);
}
