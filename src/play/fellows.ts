import type { Companion } from "@quantum-sheet/rules/chapters";
import { create } from "zustand";

export interface Fellow extends Companion {
  id: string;
  initiative?: number;
}

/** The living members of this phone's party. The party's code fills it in, once that has been loaded. */
export const useFellows = create<{ fellows: Fellow[] }>(() => ({ fellows: [] }));

/** None for a character who is not in the party. */
export function companionsOf(characterId: string): Companion[] | undefined {
  const { fellows } = useFellows.getState();
  if (!fellows.some(({ id }) => id === characterId)) return undefined;
  return fellows.filter(({ id }) => id !== characterId).map(({ name, skills }) => ({ name, skills }));
}
