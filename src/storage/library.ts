import { standardLibrary } from "@quantum-sheet/rules/content";
import type { Library } from "@quantum-sheet/rules/model";
import type { Snapshot } from "./snapshot.ts";

const built = new WeakMap<Snapshot["packs"], Library>();

/** The starter tables are large, so this module stays out of the first screen's code. */
export function libraryOf({ packs }: Snapshot): Library {
  const on = [...packs.values()].filter((row) => row.on).sort((a, b) => a.addedAt - b.addedAt);
  const library = built.get(packs) ?? standardLibrary(on.map((row) => row.pack));
  built.set(packs, library);
  return library;
}
