import { CORE_PACKS } from "./core.ts";
import { type Library, makeLibrary } from "./library.ts";
import type { Pack } from "./pack.ts";
import { STARTER } from "./packs/starter/index.ts";

export const STANDARD_PACKS = [...CORE_PACKS, STARTER];

/** The rule texts and the starter tables, with a table's own packs laid over them. */
export function standardLibrary(own: readonly Pack[] = []): Library {
  return makeLibrary([...STANDARD_PACKS, ...own]);
}
