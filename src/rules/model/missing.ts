import { byId } from "../base/lists.ts";
import { bringsOutcomes, type Effect } from "./effect.ts";
import { encounterTable } from "./ids.ts";
import type { Library } from "./library.ts";
import type { Outcome } from "./outcome.ts";
import type { Pack } from "./pack.ts";

const NOUNS = {
  conditions: "condition",
  spells: "spell",
  mutations: "mutation",
  items: "item",
  creatures: "creature",
  tables: "table",
} as const;

/** One entry's mention of another, which may be in a pack that is absent or switched off. */
export interface Reference {
  kind: keyof typeof NOUNS;
  ref: string;
}

export function referenceIn(outcome: Outcome): Reference | undefined {
  switch (outcome.kind) {
    case "cure":
      return ["fatigue", "disease", "spell"].includes(outcome.ref)
        ? undefined
        : { kind: "conditions", ref: outcome.ref };
    case "condition":
    case "spell":
    case "mutation":
    case "item":
    case "creature":
    case "table":
      return outcome.ref ? { kind: `${outcome.kind}s`, ref: outcome.ref } : undefined;
    default:
      return undefined;
  }
}

export function holds(content: Partial<Library>, { kind, ref }: Reference): boolean {
  return byId<{ id: string }>(content[kind] ?? [], ref) !== undefined;
}

export function sayMissing({ kind, ref }: Reference): string {
  return `No pack that is switched on has the ${NOUNS[kind]} “${ref}”.`;
}

function mentions(pack: Pack): [{ name: string }, Reference[]][] {
  const inOutcomes = (outcomes: readonly Outcome[]): Reference[] => outcomes.flatMap((each) => referenceIn(each) ?? []);
  const onHit = (attack?: { onHit?: Outcome[] }): Reference[] => inOutcomes(attack?.onHit ?? []);
  const inEffects = ({ effects }: { effects: Effect[] }): Reference[] =>
    effects.flatMap((effect) =>
      bringsOutcomes(effect) ? inOutcomes(effect.outcomes) : effect.kind === "attack" ? onHit(effect.weapon) : [],
    );
  const named = (kind: Reference["kind"], ...refs: (string | undefined)[]): Reference[] =>
    refs.flatMap((ref) => (ref ? [{ kind, ref }] : []));
  const each = <E extends { name: string }>(entries: E[], find: (entry: E) => Reference[]): [E, Reference[]][] =>
    entries.map((entry) => [entry, find(entry)]);
  return [
    ...each([...pack.species, ...pack.mutations, ...pack.upgrades], inEffects),
    ...each(pack.traits, (entry) => [...inEffects(entry), ...named("creatures", entry.companion)]),
    ...each(pack.conditions, (entry) => [
      ...inEffects(entry),
      ...inOutcomes([...entry.eachRound, ...entry.eachDay, ...(entry.onEnd ?? [])]),
    ]),
    ...each(pack.spells, ({ outcomes }) => inOutcomes(outcomes)),
    ...each(pack.items, (gear) => [
      ...inEffects(gear),
      ...inOutcomes(gear.use),
      ...onHit(gear.weapon),
      ...named("conditions", gear.barredBy),
    ]),
    ...each(pack.creatures, (entry) => [...inEffects(entry), ...entry.attacks.flatMap(onHit)]),
    ...each(pack.tables, ({ rows }) => inOutcomes(rows.flatMap((row) => row.outcomes.filter((each) => !each.called)))),
    ...each(pack.recipes, ({ makes, needs }) => named("items", makes, ...needs.map(({ ref }) => ref))),
    ...each(pack.terrains, ({ id, encounter }) => (encounter > 0 ? named("tables", encounterTable(id)) : [])),
  ];
}

/** A line for each thing that a pack names, and that neither it nor the library has. */
export function missingIn(pack: Pack, library: Library): string[] {
  const lines = mentions(pack).flatMap(([{ name }, references]) =>
    references
      .filter((reference) => !holds(pack, reference) && !holds(library, reference))
      .map(({ kind, ref }) => `${name} needs the ${NOUNS[kind]} “${ref}”, which is missing.`),
  );
  return [...new Set(lines)];
}
