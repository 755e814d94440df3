import type { Member } from "@quantum-sheet/rules/model";
import { create } from "zustand";

export interface PartyMember extends Member {
  id: string;
  initiative?: number;
  defence?: number;
}

/** The living members of this phone's party. The party's code fills it in, once that has been loaded. */
export const useMembers = create<{ members: PartyMember[] }>(() => ({ members: [] }));

/** None for a character who is not in the party. */
export function otherMembers(characterId: string): Member[] | undefined {
  const { members } = useMembers.getState();
  if (!members.some(({ id }) => id === characterId)) return undefined;
  return members.filter(({ id }) => id !== characterId).map(({ name, skills }) => ({ name, skills }));
}
