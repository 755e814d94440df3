import { deriveSheet } from "@quantum-sheet/rules";
import { useRoster } from "../../play/roster.ts";

export interface Player {
  id: string;
  name: string;
  initiative?: number;
  skills: Record<string, number>;
}

/** The player characters that this phone knows of. */
export function usePlayers(): Player[] {
  const living = useRoster()?.filter(({ deletedAt, character }) => !deletedAt && !deriveSheet(character).death) ?? [];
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
