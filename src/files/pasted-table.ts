import { folded, LIMITS } from "@quantum-sheet/rules/base";
import {
  definePack,
  GRADES,
  type Library,
  NATURES,
  type OutcomeInput,
  type Pack,
  type Part,
  TABLE,
  type Table,
} from "@quantum-sheet/rules/model";
import { type PastedRow, type PastedRows, readPastedRows } from "./pasted-rows.ts";

export interface PastedTable extends PastedRows {
  /** The table and the entries that its rows make. Missing while there are problems. */
  pack?: Pack;
}

export function sameName<E extends { name: string }>(entries: readonly E[], name: string): E | undefined {
  const plain = (text: string): string =>
    folded(
      text
        .replace(/[,.]/g, " ")
        .split(/\s+/)
        .map((word) => word.replace(/s$/i, ""))
        .sort()
        .join(""),
    );
  return entries.find((entry) => plain(entry.name.toLowerCase()) === plain(name.toLowerCase()));
}

interface Reading {
  outcomes: OutcomeInput[];
  part?: Part;
  problem?: string;
}

/** What a row of a table with no entries of its own does: what its words say, or what the row of that name did. */
function plainRow(old: Table, { name, text }: PastedRow): Reading {
  const words = `${name} ${text}`.toLowerCase();
  const grade = GRADES.find((each) => words.includes(each));
  if (grade && words.includes("mutation"))
    return { outcomes: [{ kind: "mutation", grade, nature: NATURES.find((each) => words.includes(each)) }] };
  const [, count, times] = /(\d*d6?) ?[x×*] ?(\d{1,4}|\d,\d{3})(?![\d,])/.exec(words) ?? [];
  if (times && old.id.startsWith("treasure")) {
    const magic: OutcomeInput[] = /magic/.test(words) ? [{ kind: "table", ref: TABLE.magicCategories }] : [];
    return { outcomes: [{ kind: "gain", pool: "money", amount: `${count}×${times.replace(",", "")}` }, ...magic] };
  }
  return { outcomes: sameName(old.rows, name)?.outcomes ?? [] };
}

export function readRow(old: Table, row: PastedRow, library: Library, id: string): Reading {
  const words = `${row.name} ${row.text}`;
  const name =
    row.name
      .replace(/\(.*?\)|\*/g, "")
      .trim()
      .slice(0, LIMITS.name) || row.name.slice(0, LIMITS.name);
  const { text } = row;
  const amount = /\((\d*d\d*(?:[+-]\d+)?|\d+)\)/i.exec(words)?.[1];
  switch (old.gives) {
    case "spells": {
      const known = sameName(library.spells, name);
      const target = Number(/\b(\d{1,2})\+/.exec(words)?.[1] ?? known?.target);
      if (!(target >= 2))
        return {
          outcomes: [],
          problem: `Line ${row.line}: ${name} has no difficulty. Write one such as (7+) after its name.`,
        };
      const spell = { id: known?.id ?? id, name, text, target, range: /range:? *([^;),.]{1,60})/i.exec(words)?.[1] };
      return { outcomes: [{ kind: "spell", ref: spell.id }], part: { spells: [spell] } };
    }
    case "mutations": {
      const effects = row.name.includes("*") ? [{ kind: "ability", label: name, psionic: true } as const] : [];
      const [grade, nature] = [
        GRADES.find((each) => old.id.includes(each)),
        NATURES.find((each) => old.id.includes(each)),
      ];
      return {
        outcomes: [{ kind: "mutation", ref: id }],
        part: { mutations: [{ id, name, text, grade, nature, effects, disfiguring: /disfigur/i.test(words) }] },
      };
    }
    case "items": {
      const known = sameName(library.items, name);
      if (known) return { outcomes: [{ kind: "item", ref: known.id, amount }] };
      const relic = old.id.startsWith("relic");
      const price = /(\d{1,3}(?:,\d{3})+|\d{1,9}) ?(?:tu|gp|cr)\b/i.exec(words)?.[1]?.replaceAll(",", "");
      const tags = relic ? ["relic"] : old.id === TABLE.magicArmor ? ["enchantment"] : [];
      return {
        outcomes: [{ kind: "item", ref: id, amount }],
        part: {
          items: [{ id, name, text, tags, group: relic ? "relic" : "magic", price: price ? Number(price) : undefined }],
        },
      };
    }
    case "creatures": {
      const known = sameName(library.creatures, name);
      return known ? { outcomes: [{ kind: "creature", ref: known.id, amount }] } : plainRow(old, row);
    }
    default:
      return plainRow(old, row);
  }
}

/** Reads pasted text as a replacement for `old`. Spells, mutations and items that it names become entries too. */
export function readPastedTable(
  pasted: string,
  old: Table,
  library: Library,
  newId: () => string,
  dice?: string,
): PastedTable {
  const found = readPastedRows(pasted, dice ?? old.dice, dice !== undefined);
  const readings = found.rows.map((row) => readRow(old, row, library, newId()));
  const problems = [...found.problems, ...readings.flatMap(({ problem }) => problem ?? [])];
  if (problems.length > 0) return { ...found, problems };
  const rows = found.rows.map(({ from, to, name, text }, index) => ({
    id: sameName(old.rows, name)?.id,
    craft: sameName(old.rows, name)?.craft,
    from,
    to,
    text,
    name: name.slice(0, LIMITS.name),
    outcomes: readings[index]?.outcomes,
  }));
  const table = { id: old.id, name: old.name, gives: old.gives, relics: old.relics, dice: found.dice, rows };
  return {
    ...found,
    pack: definePack({ id: "pasted", name: "Pasted", tables: [table] }, ...readings.flatMap(({ part }) => part ?? [])),
  };
}
