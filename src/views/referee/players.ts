import { deriveSheet } from "@quantum-sheet/rules";
import { useFellows } from "../../play/fellows.ts";
import { useRoster } from "../../play/roster.ts";

export interface Player {
  id: string;
  name: string;
  initiative?: number;
  skills: Record<string, number>;
}

/** The party's members or, with no party, the characters on this phone. */
export function usePlayers(): Player[] {
  const fellows = useFellows((state) => state.fellows);
  const living = useRoster()?.filter(({ deletedAt, character }) => !deletedAt && !deriveSheet(character).death) ?? [];
  if (fellows.length > 0) return fellows;
  return living.map(({ character: { id, name, skills, fight } }) => ({
    id,
    name,
    skills,
    initiative: fight?.initiative,
  }));
}

/** −1 when nobody is trained. */
export function bestLevel(players: readonly Player[], skill: string): number {
  return Math.max(-1, ...players.map(({ skills }) => skills[skill] ?? -1));
}
