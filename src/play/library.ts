import { type Library, standardLibrary } from "@quantum-sheet/rules";
import type { Shelf } from "../storage/shelf.ts";
import { useSaving } from "./saving.ts";

const built = new WeakMap<Shelf["packs"], Library>();

/** The starter tables are large, so this module stays out of the first screen's code. */
export function libraryOf({ packs }: Shelf): Library {
  const on = [...packs.values()].filter((row) => row.on).sort((a, b) => a.addedAt - b.addedAt);
  const library = built.get(packs) ?? standardLibrary(on.map((row) => row.pack));
  built.set(packs, library);
  return library;
}

export function useLibrary(): Library {
  return useSaving(({ shelf }) => libraryOf(shelf));
}
