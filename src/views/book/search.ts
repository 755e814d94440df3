import type { BookEntry } from "@quantum-sheet/rules/content";
import MiniSearch from "minisearch";

const SPELLINGS: Record<string, string> = {
  armour: "armor",
  behaviour: "behavior",
  gray: "grey",
  paralyzed: "paralysed",
};

/** Any word order, a word cut short, and a slip or two in each word. */
export function makeSearch(book: readonly BookEntry[]): (query: string) => BookEntry[] {
  const index = new MiniSearch({
    fields: ["name", "aliases", "kind", "text"],
    tokenize: (text) => text.replace(/['’]/g, "").split(/[^\p{L}\p{N}]+/u),
    processTerm: (term) =>
      Object.hasOwn(SPELLINGS, term.toLowerCase()) ? SPELLINGS[term.toLowerCase()] : term.toLowerCase(),
  });
  index.addAll(
    book.map(({ name, aliases, kind, text, facts }, id) => ({
      id,
      name,
      kind,
      aliases: aliases.join(" "),
      text: [text, ...facts.map((line) => line.text)].join(" "),
    })),
  );

  return (query) => {
    const find = (fields: string[], fuzzy: (term: string) => number): number[] =>
      index
        .search(query.slice(0, 100), {
          fields,
          fuzzy,
          prefix: true,
          combineWith: "AND",
          boost: { name: 4, aliases: 2 },
        })
        .map(({ id }) => Number(id));
    const [names, all] = [
      ["name", "aliases"],
      ["name", "aliases", "kind", "text"],
    ];
    const slips = (most: number) => (term: string) => (term.length < 4 ? 0 : Math.min(most, term.length < 6 ? 1 : 2));
    // Closest first: a name as typed, a name with a slip, then anything that mentions it.
    const close = [...find(names, slips(0)), ...find(names, slips(2)), ...find(all, slips(0))];
    // Two letters swapped count as two slips, which is too loose for a short word until nothing else fits.
    const loose = close.length > 0 ? [] : [...find(names, (term) => (term.length < 4 ? 1 : 2)), ...find(all, slips(2))];
    return [...new Set([...close, ...loose])].flatMap((id) => book[id] ?? []);
  };
}
