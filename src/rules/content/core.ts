import type { Carried, CarriedKind } from "./entries.ts";
import { byId, makeLibrary } from "./library.ts";
import { RED_ZONE_CORE } from "./packs/red-zone.ts";
import { SRD_CORE } from "./packs/srd.ts";

export const CORE_PACKS = [SRD_CORE, RED_ZONE_CORE];

/** The rule texts' species, traits and conditions. Every copy of the app has them, so characters carry no copies. */
export const CORE = makeLibrary(CORE_PACKS);

/** What an id means for this character: its own copy if it carries one, or else the rule texts' entry. */
export function lookUp<K extends CarriedKind>(copies: Carried, kind: K, id: string): Carried[K][number] | undefined {
  const core: Carried = CORE;
  return byId<Carried[K][number]>(copies[kind], id) ?? byId<Carried[K][number]>(core[kind], id);
}
