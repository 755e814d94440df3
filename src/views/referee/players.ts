import { deriveSheet } from "@quantum-sheet/rules/sheet";
import { useFellows } from "../../play/fellows.ts";
import { useRoster } from "../../play/roster.ts";

export interface Player {
  id: string;
  name: string;
  initiative?: number;
  skills: Record<string, number>;
}

function useLivingHere(): Player[] {
  const living = useRoster()?.filter(({ deletedAt, character }) => !deletedAt && !deriveSheet(character).death) ?? [];
  return living.map(({ character: { id, name, skills, fight } }) => ({
    id,
    name,
    skills,
    initiative: fight?.initiative,
  }));
}

/** The party's members or, with no party, the characters on this phone. */
export function usePlayers(): Player[] {
  const fellows = useFellows((state) => state.fellows);
  const here = useLivingHere();
  return fellows.length > 0 ? fellows : here;
}

/** The party's members, then the other characters on this phone. */
export function useSeatable(): Player[] {
  const fellows = useFellows((state) => state.fellows);
  return [...fellows, ...useLivingHere().filter(({ id }) => !fellows.some((fellow) => fellow.id === id))];
}

/** −1 when nobody is trained. */
export function bestLevel(players: readonly Player[], skill: string): number {
  return Math.max(-1, ...players.map(({ skills }) => skills[skill] ?? -1));
}
