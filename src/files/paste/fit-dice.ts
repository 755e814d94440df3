import { diceOf, formatDice } from "@quantum-sheet/rules/base";
import { resultsOf } from "@quantum-sheet/rules/model";
import { quoted } from "./grid.ts";
import type { Span } from "./results.ts";

type Placed = Span & { line: number; name: string };

const SIDES = [4, 8, 10, 12, 20, 100, 2, 3, 30];

/** The game's own come first. A die that nobody owns, such as a d7, more likely means that a row was left out. */
export const TABLE_DICE = [
  ...["1D", "2D", "3D", "D66", "4D"],
  ...[1, 2, 3].flatMap((count) => SIDES.slice(0, count > 1 ? 5 : undefined).map((sides) => `${count}d${sides}`)),
].map((dice) => formatDice(diceOf(dice)));

function covers({ from, to }: Span, result: number): boolean {
  return from <= result && result <= to;
}

function runs(results: number[], all: number[]): string {
  const some = new Set(results);
  const starts = all.filter((result, at) => some.has(result) && !some.has(all[at - 1] ?? Number.NaN));
  const ends = all.filter((result, at) => some.has(result) && !some.has(all[at + 1] ?? Number.NaN));
  return starts.map((start, at) => (start === ends[at] ? start : `${start}–${ends[at]}`)).join(", ");
}

/** With `beyond`, a row may lie past the dice, for a modified throw to reach. */
export function faultsOn(dice: string, rows: readonly Placed[], beyond = false): string[] {
  const results = resultsOf(dice);
  const owners = new Map<number, Placed>();
  const faults = rows.flatMap((row) => {
    if (row.from > row.to) return `Line ${row.line}: the range ${row.from}-${row.to} runs backwards.`;
    const covered = results.filter((result) => covers(row, result));
    if (covered.length === 0 && !beyond) return `Line ${row.line} (${quoted(row.name)}) cannot come up on ${dice}.`;
    const twin = covered.map((result) => owners.get(result)).find(Boolean);
    for (const result of covered) owners.set(result, row);
    if (!twin) return [];
    const shared = covered.filter((result) => covers(twin, result));
    return `Lines ${twin.line} and ${row.line} overlap: both cover ${runs(shared, results)}.`;
  });
  const missing = results.filter((result) => !owners.has(result));
  if (missing.length === 0) return faults;
  const before = rows.findLast((row) => row.to < (missing[0] ?? 0));
  const place = before ? `after line ${before.line}` : "before the first row";
  return [...faults, `There is a gap ${place}: no row covers ${runs(missing, results)} on ${dice}.`];
}

/** The dice that the rows fit, or come nearest to. Of those that do equally well, `expected` is first. */
export function fittingDice(rows: readonly Span[], expected: string): string {
  const ends = rows.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
  const misfits = [expected, ...TABLE_DICE].map((dice) => {
    const results = new Set(resultsOf(dice));
    const missing = [...results].filter((result) => !rows.some((row) => covers(row, result))).length;
    return { dice, misfit: missing + new Set(ends.filter((end) => !results.has(end))).size * 1.5 };
  });
  return misfits.sort((a, b) => a.misfit - b.misfit)[0]?.dice ?? expected;
}
