import { byId } from "../base/lists.ts";
import type { Carried, CarriedKind } from "../model/entries.ts";
import { makeLibrary } from "../model/library.ts";
import { RED_ZONE_CORE } from "./red-zone.ts";
import { SRD_CORE } from "./srd.ts";

export const RULE_TEXT_PACKS = [SRD_CORE, RED_ZONE_CORE];

/** The rule texts' species, traits and conditions. Every copy of the app has them, so characters carry no copies. */
export const RULE_TEXTS = makeLibrary(RULE_TEXT_PACKS);

/** What an id means for this character: its own copy if it carries one, or else the rule texts' entry. */
export function lookUp<K extends CarriedKind>(copies: Carried, kind: K, id: string): Carried[K][number] | undefined {
  const core: Carried = RULE_TEXTS;
  return byId<Carried[K][number]>(copies[kind], id) ?? byId<Carried[K][number]>(core[kind], id);
}
