import type { Carried, CarriedKind } from "./entries.ts";
import { byId, makeLibrary } from "./library.ts";
import { RED_ZONE } from "./packs/red-zone.ts";
import { SRD } from "./packs/srd.ts";

export const CORE_PACKS = [SRD, RED_ZONE];

/** The content of the two rule texts. Every copy of the app has it, so characters carry no copies of it. */
export const CORE = makeLibrary(CORE_PACKS);

/** What an id means for this character: its own copy if it carries one, or else the rule texts' entry. */
export function lookUp<K extends CarriedKind>(copies: Carried, kind: K, id: string): Carried[K][number] | undefined {
  const core: Carried = CORE;
  return byId<Carried[K][number]>(copies[kind], id) ?? byId<Carried[K][number]>(core[kind], id);
}
