import { distinct } from "@quantum-sheet/rules/base";
import type { Member } from "@quantum-sheet/rules/model";
import { asTarget, deriveSheet, summaryOf } from "@quantum-sheet/rules/sheet";
import { presentCards, useMembers } from "../../play/members.ts";
import { useRoster } from "../../play/roster.ts";

export interface KnownMember extends Member {
  id: string;
  initiative?: number;
  defence?: number;
  /** Each as it stands, and its maximum. */
  endurance: [number, number];
  lifeblood: [number, number];
  conditions: string[];
  /** One with no id cannot be aimed at. */
  companions?: { id?: string; name: string; defence?: number; lifeblood: [number, number] }[];
  /** The character is on this phone. */
  here?: boolean;
}

function useLivingHere(): KnownMember[] {
  return (useRoster() ?? []).flatMap(({ deletedAt, character }) => {
    const { id, name, skills, fight } = character;
    const { death, defence, maxEndurance, maxLifeblood, statuses } = deriveSheet(character);
    const vitals: Pick<KnownMember, "endurance" | "lifeblood" | "conditions"> = {
      endurance: [character.endurance.current, maxEndurance.value],
      lifeblood: [character.lifeblood.current, maxLifeblood.value],
      conditions: statuses.map((status) => status.name),
    };
    const companions = character.companions.map((each) => ({
      name: each.name,
      lifeblood: summaryOf(character, each).lifeblood,
      ...asTarget(character, each),
    }));
    return deletedAt || death
      ? []
      : [
          {
            ...vitals,
            id,
            name,
            skills,
            companions,
            here: true,
            defence: defence.value,
            initiative: fight?.initiative,
          },
        ];
  });
}

/** The party's members or, with no party, the characters on this phone. */
export function useMembersPresent(): KnownMember[] {
  const members = useMembers();
  const here = useLivingHere();
  return members.length > 0 ? presentCards(members) : here;
}

/** The party's members, then the other characters on this phone. */
export function useKnownMembers(): KnownMember[] {
  return distinct<KnownMember>([...presentCards(useMembers()), ...useLivingHere()]);
}

/** −1 when nobody is trained. */
export function bestLevel(members: readonly KnownMember[], skill: string): number {
  return Math.max(-1, ...members.map(({ skills }) => skills[skill] ?? -1));
}
