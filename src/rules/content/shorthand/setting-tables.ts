import type { OutcomeInput } from "../../model/outcome.ts";
import { resultsOf, type TableInput } from "../../model/table.ts";
import { encountersIn, meeting } from "./encounters.ts";
import { type RowText, table } from "./rows.ts";

/** A row without its result: a name, a line of text, and what the app applies. */
export type Line = [name: string, text: string, ...outcomes: OutcomeInput[]];

/** Shares the results of the dice among the lines in order, as evenly as they go. */
export function spread(head: Omit<TableInput, "rows">, lines: Line[]): TableInput {
  const results = resultsOf(head.dice);
  const start = (index: number): number => Math.round((index * results.length) / lines.length);
  return table(
    head,
    lines.map(
      ([name, text, ...outcomes], index): RowText => [
        [results[start(index)] ?? 0, results[start(index + 1) - 1] ?? 0],
        name,
        text,
        outcomes,
      ],
    ),
  );
}

export function goods(name: string, ref: string, amount?: string): Line {
  return [name, "", { kind: "item", ref, ...(amount && { amount }) }];
}

export function leadsTo(name: string, text: string, ref: string): Line {
  return [name, text, { kind: "table", ref }];
}

export function money(name: string, text: string, amount: string): Line {
  return [name, text, { kind: "gain", pool: "money", amount }];
}

/** The same terrains and figures, under a setting's own names and words. */
export function reworded<Terrain extends { id: string }>(
  terrains: Terrain[] | undefined,
  words: Record<string, [name: string, text: string]>,
): Terrain[] {
  return (terrains ?? []).map((terrain) => {
    const own = words[terrain.id];
    return own ? { ...terrain, name: own[0], text: own[1] } : terrain;
  });
}

type Meeting = [creature: string, amount: string, text: string];

const BANDS: RowText[0][] = [2, [3, 4], [5, 6], 7, [8, 9], [10, 11], 12];

/** Seven meetings on 2D. The first and the last come up once in 36, so the foes to flee from go there. */
export function encounters(
  terrain: string,
  place: string,
  creatures: { id: string; name: string }[],
  meetings: Meeting[],
): TableInput {
  return encountersIn(
    terrain,
    place.toLowerCase(),
    meetings.map((each, index) => meeting(creatures)(BANDS[index] ?? 0, ...each)),
  );
}
