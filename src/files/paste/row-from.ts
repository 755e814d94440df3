import { LIMITS, slug } from "@quantum-sheet/rules/base";
import {
  type CraftHarm,
  type Library,
  nameKey,
  type OutcomeInput,
  type Part,
  TABLE,
  type Table,
} from "@quantum-sheet/rules/model";
import { clausesOf } from "./clauses.ts";
import { craftHarmIn } from "./craft-harm.ts";
import { deedsOf } from "./deeds.ts";
import { itemFrom, mutationFrom, type Source, spellFrom } from "./entries.ts";
import type { Names } from "./names.ts";
import type { Time } from "./phrases.ts";
import { bareName, thingsIn } from "./things.ts";

export interface RowText {
  line: number;
  from: number;
  to: number;
  name: string;
  text: string;
}

export interface Reading {
  outcomes: OutcomeInput[];
  craft?: CraftHarm;
  /** The entries that it makes. */
  part?: Part;
  problem?: string;
}

const CRAFT_TABLES: string[] = [TABLE.vehicleDamageRegular, TABLE.vehicleDamageCritical, TABLE.shipDamage];
const LOOT = /^(?:treasure|relics$|magic-categories$)/;
const BEFALLS = /weather|mishaps|^critical|^contamination|^monster-mutations/;

/** Weather is rolled for a day, and a monster's mutation is for life. */
const USUALLY: Record<string, Time> = {
  [TABLE.weather]: { lasts: { amount: "1", unit: "days" } },
  [TABLE.monsterMutations]: {},
};

/** What happens to whoever rolled it. */
function befalls(row: RowText, source: Source, names: Names): Reading {
  const { old } = source;
  // A name is a title, unless it is all there is, or holds a figure or a condition.
  const titled = row.text && !/\d|\b(?:if|unless|roll|mutation)\b/i.test(row.name);
  const read = clausesOf(titled ? row.text : `${row.name}. ${row.text}`, names);
  const clauses = [...new Map(read.map((clause) => [JSON.stringify(clause.said), clause])).values()];
  const misaimed = !old.id.startsWith("critical") && clauses.some(({ atTarget }) => atTarget);
  const entryOnly = clauses.some(({ said }) =>
    said.some(({ attack, range, protection }) => attack ?? range ?? protection),
  );
  const { outcomes, conditions, standing } = deedsOf(clauses, { ...source, usually: USUALLY[old.id] });
  return misaimed || entryOnly || standing.length > 0 ? { outcomes: [] } : { outcomes, part: { conditions } };
}

/** Loot and encounters are drawn with nobody there to make a throw or to take harm. */
function isDrawn(outcome: OutcomeInput): boolean {
  const goods = outcome.kind === "gain" ? /money|rations/.test(outcome.pool) : /item|table/.test(outcome.kind);
  return goods && !outcome.unless && !outcome.halvedBy;
}

export function rowFrom(row: RowText, old: Table, library: Library, names: Names): Reading {
  const { text } = row;
  const written = row.name.trim().slice(0, LIMITS.name);
  const name = bareName(written);
  const idFor = (name: string): string => slug(`${old.id.slice(0, 60)} ${row.from} ${name.slice(0, 60)}`);
  const words = `${written} ${text}`;
  const source: Source = { id: idFor(name), name, text, words, old, library, clauses: [] };
  if (CRAFT_TABLES.includes(old.id)) return { outcomes: [], craft: craftHarmIn(written, text) };

  const told = befalls(row, source, names);
  const rollsOn = told.outcomes.length > 0 && told.outcomes.every((each) => each.kind === "table" && isDrawn(each));
  if (BEFALLS.test(old.id) || (rollsOn && /^(?:re-?)?(?:roll|throw)\b/i.test(name))) return told;

  if (old.gives === "spells") {
    // A throw in its text is the victim's, so only one that names no skill is its difficulty.
    const difficulty = /(?:^|\(|difficulty:? |sorcery )(\d{1,2})\+\)?/i;
    const target = Number((/\b(\d{1,2})\+/.exec(written) ?? difficulty.exec(text))?.[1]);
    const known = library.spells.find((spell) => nameKey(spell.name) === nameKey(name));
    if (known && !text && !target) return { outcomes: [{ kind: "spell", ref: known.id }] };
    if (!(target >= 2))
      return {
        outcomes: [],
        problem: `Line ${row.line}: ${name} has no difficulty. Write one such as (7+) after its name.`,
      };
    const id = known?.id ?? source.id;
    const clauses = clausesOf(text.replace(difficulty, "").replace(/range:? *[^;),.]{1,60}\)?/i, ""), names);
    return { outcomes: [{ kind: "spell", ref: id }], part: spellFrom({ ...source, id, clauses }, target) };
  }
  if (old.gives === "mutations")
    return {
      outcomes: [{ kind: "mutation", ref: source.id }],
      part: mutationFrom({ ...source, clauses: clausesOf(text, names) }),
    };

  const sought = old.gives && ({ items: "item", creatures: "creature" } as const)[old.gives];
  // The figure in "Lasgun (3D)" or "Riot suit (6)" is not how many there are, as it is in "Grenades (1D)".
  const oneOfArms = sought === "item" && /weapon|armor/.test(old.id) && !name.endsWith("s");
  const things = thingsIn(oneOfArms ? name : written, text, sought, names);
  const [only, other] = things;
  if (sought === "item" && only?.kind === "item" && only.called && !other) {
    const id = idFor(only.called);
    const part = itemFrom({ ...source, id, name: only.called, clauses: clausesOf(text, names) });
    return { part, outcomes: [{ ...only, ref: id }] };
  }
  const drawn = sought !== undefined || LOOT.test(old.id);
  if (things.length > 0) return { outcomes: [...things, ...(rollsOn ? told.outcomes : [])] };
  if (!drawn) return told;
  const listed = sought ? [] : thingsIn(text.slice(0, LIMITS.name).replace(/\.$/, ""), "", sought, names);
  return { outcomes: told.outcomes.length > 0 && told.outcomes.every(isDrawn) ? told.outcomes : listed };
}
