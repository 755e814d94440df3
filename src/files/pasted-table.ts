import { folded, LIMITS } from "@quantum-sheet/rules/base";
import {
  GRADES,
  type Library,
  NATURES,
  type OutcomeInput,
  type Part,
  TABLE,
  type Table,
} from "@quantum-sheet/rules/model";
import type { PastedRow } from "./paste/read-rows.ts";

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
