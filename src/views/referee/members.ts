import { distinct } from "@quantum-sheet/rules/base";
import { deriveSheet } from "@quantum-sheet/rules/sheet";
import { type PartyMember, useMembers } from "../../play/members.ts";
import { useRoster } from "../../play/roster.ts";

export interface KnownMember extends PartyMember {
  /** The character is on this phone. */
  here?: boolean;
}

function useLivingHere(): KnownMember[] {
  return (useRoster() ?? []).flatMap(({ deletedAt, character }) => {
    const { id, name, skills, fight } = character;
    const { death, defence } = deriveSheet(character);
    return deletedAt || death
      ? []
      : [{ id, name, skills, here: true, defence: defence.value, initiative: fight?.initiative }];
  });
}

/** The party's members or, with no party, the characters on this phone. */
export function useMembersPresent(): KnownMember[] {
  const members = useMembers((state) => state.members);
  const here = useLivingHere();
  return members.length > 0 ? members : here;
}

/** The party's members, then the other characters on this phone. */
export function useKnownMembers(): KnownMember[] {
  return distinct<KnownMember>([...useMembers((state) => state.members), ...useLivingHere()]);
}

/** −1 when nobody is trained. */
export function bestLevel(members: readonly KnownMember[], skill: string): number {
  return Math.max(-1, ...members.map(({ skills }) => skills[skill] ?? -1));
}
