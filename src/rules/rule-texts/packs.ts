import * as v from "valibot";
import { byId } from "../base/lists.ts";
import { Carried, type CarriedKind } from "../model/entries.ts";
import { RED_ZONE_CORE } from "./red-zone.ts";
import { SRD_CORE } from "./srd.ts";

/** The rule texts' species, traits and conditions. Every copy of the app has them, so characters carry no copies. */
export const RULE_TEXT_PACKS = [SRD_CORE, RED_ZONE_CORE];

type Written = { id: string };

function written(kind: CarriedKind): Written[] {
  return RULE_TEXT_PACKS.flatMap((pack) => (pack[kind] ?? []).map((entry) => ({ ...entry, pack: pack.name })));
}

/** Each kind's entries as written, in order. */
const WRITTEN = {
  species: written("species"),
  traits: written("traits"),
  conditions: written("conditions"),
  spells: written("spells"),
  mutations: written("mutations"),
};

const filledIn = new Map<Written, Carried>();

/** An entry gets its defaults when it is first wanted, since a launch needs only a few. */
export function ruleText<K extends CarriedKind>(kind: K, id: string): Carried[K][number] | undefined {
  const entry = byId(WRITTEN[kind], id);
  if (!entry) return undefined;
  const lists = filledIn.get(entry) ?? v.parse(Carried, { [kind]: [entry] });
  filledIn.set(entry, lists);
  return lists[kind][0];
}

/** In the order of the rule texts. */
export function ruleTextConditions(ids: readonly string[]): Carried["conditions"] {
  return WRITTEN.conditions.flatMap(({ id }) => (ids.includes(id) && ruleText("conditions", id)) || []);
}

/** What an id means for this character: its own copy if it carries one, or else the rule texts' entry. */
export function lookUp<K extends CarriedKind>(copies: Carried, kind: K, id: string): Carried[K][number] | undefined {
  return byId<Carried[K][number]>(copies[kind], id) ?? ruleText(kind, id);
}
