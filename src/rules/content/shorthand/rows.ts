import type { OutcomeInput } from "../../model/outcome.ts";
import { type RowInput, resultsOf, type TableInput } from "../../model/table.ts";

/** A result or a span of them, a name, a line of text, what the app applies, and an id where a rule knows the row. */
export type RowText = [
  result: number | [number, number],
  name: string,
  text?: string,
  outcomes?: OutcomeInput[],
  id?: string,
];

export function table(head: Omit<TableInput, "rows">, rows: RowText[]): TableInput {
  const written = rows.map(([result, name, text, outcomes, id]): RowInput => {
    const [from, to] = typeof result === "number" ? [result, result] : result;
    return { id, from, to, name, text, outcomes };
  });
  return { ...head, rows: written };
}

/** A table with one entry to each result of its dice, in order. */
export function tableOf(
  head: Omit<TableInput, "rows">,
  kind: "spell" | "mutation" | "item",
  entries: { id: string; name: string }[],
): TableInput {
  const results = resultsOf(head.dice);
  return table(
    { ...head, gives: `${kind}s` },
    entries.map(({ id, name }, index): RowText => [results[index] ?? 0, name, "", [{ kind, ref: id }]]),
  );
}

/** A row without its result: a name, a line of text, and what the app applies. */
export type Line = [name: string, text: string, ...outcomes: OutcomeInput[]];

export function on(result: RowText[0], [name, text, ...outcomes]: Line): RowText {
  return [result, name, text, outcomes];
}

/** Shares the results of the dice among the lines in order, as evenly as they go. */
export function spread(head: Omit<TableInput, "rows">, lines: Line[]): TableInput {
  const results = resultsOf(head.dice);
  const start = (index: number): number => Math.round((index * results.length) / lines.length);
  return table(
    head,
    lines.map((line, index) => on([results[start(index)] ?? 0, results[start(index + 1) - 1] ?? 0], line)),
  );
}
