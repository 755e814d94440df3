import { resultsOf } from "@quantum-sheet/rules/model";
import { type Cells, cleanLines, columnOf, DELIMITERS, splitCells } from "./table-text.ts";

export interface PastedRow {
  line: number;
  from: number;
  to: number;
  name: string;
  text: string;
}

export interface PastedRows {
  dice: string;
  rows: PastedRow[];
  /** Titles and headings that were passed over. */
  skipped: string[];
  problems: string[];
}

const USUAL_DICE = ["1D", "2D", "3D", "D66"];
const N = String.raw`(\d{1,3})(?:[.,]0+)?`;
const DASH = "[-‐‑‒–—−]";

/** Each gives the bounds of a range. An open end is infinite until the dice are known. */
const RANGES: [string, (a: number, b: number) => [number, number]][] = [
  [String.raw`${N} ?(?:${DASH}+|to|\.\.) ?${N}(?![dD]\b)`, (a, b) => [a, b]],
  [`${N} ?(?:or|and) (?:less|lower|fewer|under|below)`, (a) => [-Infinity, a]],
  [String.raw`${N} ?(?:\+|(?:or|and) (?:more|higher|over|above|up))`, (a) => [a, Infinity]],
  [`(?:≤|<=|up to) ?${N}`, (a) => [-Infinity, a]],
  [`(?:≥|>=) ?${N}`, (a) => [a, Infinity]],
  [`< ?${N}`, (a) => [-Infinity, a - 1]],
  [`> ?${N}`, (a) => [a + 1, Infinity]],
  [`${N}${DASH}`, (a) => [-Infinity, a]],
  [N, (a) => [a, a]],
];
const PATTERNS = RANGES.map(
  ([pattern, bounds]) => [new RegExp(`^${pattern}(?:[.:)]? +|[.:)]?$)`, "i"), bounds] as const,
);

const MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\\.?";
const DATE = new RegExp(
  String.raw`^(?:\d{1,2}[-./]${MONTH}(?:[-/ ]\d{2,4})?|\d{1,2}\.? ${MONTH}$|${MONTH}[-/ ]\d{1,2}|\d{1,4}([-/.])\d{1,2}\1\d{1,4}|\d{1,2}/\d{1,2}|4\d{4})(?= |$)`,
  "i",
);

/** The range that a text starts with, and what follows it. */
function leadingRange(text: string): { from: number; to: number; rest: string } | undefined {
  for (const [pattern, bounds] of PATTERNS) {
    const found = pattern.exec(text);
    if (!found) continue;
    const [from, to] = bounds(Number(found[1]), Number(found[2]));
    return { from, to, rest: text.slice(found[0].length).replace(/^[-–—:] /, "") };
  }
  return undefined;
}

function isResultCell(cell = ""): boolean {
  return DATE.exec(cell)?.[0] === cell || leadingRange(cell)?.rest === "";
}

/** A line reduced to its result and the words after it. */
interface Split {
  line: number;
  result: string;
  name: string;
  text: string;
}

function asColumns(rows: Cells[], delimiter: string): Split[] | undefined {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const scores = Array.from(
    { length: Math.min(width, 20) },
    (_, column) => rows.filter(({ cells }) => cells.length > 1 && isResultCell(cells[column])).length,
  );
  const first = rows.findIndex(({ cells }) => cells.length > 1 && cells.some(isResultCell));
  const header = rows.slice(0, first).findLast(({ cells }) => cells.filter(Boolean).length > 1)?.cells ?? [];
  const headed = columnOf(header, /^(roll|dice|die|range|\d?d\d*)\b/i);
  const at = (scores[headed] ?? 0) >= 2 ? headed : scores.indexOf(Math.max(...scores));
  if ((scores[at] ?? 0) < 2) return undefined;

  const named = header.findIndex(
    (heading, column) => column !== at && /^(name|result|spell|mutation|item|encounter|creature)s?$/i.test(heading),
  );
  const isWords = (column: number): boolean => column !== at && !(header.length > 0 && column < at && !header[column]);
  return rows.map(({ line, cells }) => {
    const words = cells.flatMap((cell, column) => (cell && isWords(column) && column !== named ? [cell] : []));
    const name = named >= 0 ? (cells[named] ?? "") : (words.shift() ?? "");
    return { line, name, result: cells[at] ?? "", text: words.join(delimiter === ";" ? "; " : ", ") };
  });
}

/** In running text, a name ends at the first stop, colon or dash outside brackets. */
function nameAndText(words: string): { name: string; text: string } {
  const [, name, text] = /^((?:[^.:()]|\([^)]*\)){1,60}?)(?:[.:]| [-–—]) +(.+)$/.exec(words) ?? [];
  if (name && text) return { name, text };
  return words.length <= 80
    ? { name: words.replace(/\.$/, ""), text: "" }
    : { name: `${words.slice(0, 40).trimEnd()}…`, text: words };
}

function gather(splits: Split[], inColumns: boolean, lowest: number): Omit<PastedRows, "dice"> {
  const found: Omit<PastedRows, "dice"> = { rows: [], skipped: [], problems: [] };
  const headings = new Set<string>();
  for (const [index, { line, result, name, text }] of splits.entries()) {
    const whole = [result, name, text].filter(Boolean).join(" ");
    const last = found.rows.at(-1);
    const date = DATE.exec(result)?.[0];
    const range = leadingRange(result);
    // A wrapped line may start with a number, as in "2 rounds". A real row goes on from the one before, or has a capital.
    const wrapped = !inColumns && last && range && range.from !== last.to + 1 && /^\p{Ll}/u.test(range.rest);
    const title =
      !inColumns &&
      !last &&
      range &&
      range.from > lowest &&
      splits.slice(index + 1, index + 4).some((next) => (leadingRange(next.result)?.from ?? Infinity) <= lowest);
    if (date) {
      found.problems.push(
        `Line ${line}: "${date}" is a date. A spreadsheet has turned a range such as 2-3 into it. Set that column to text, type the range again, and paste again.`,
      );
    } else if (range && !wrapped && !title) {
      found.rows.push({
        line,
        from: range.from,
        to: range.to,
        text,
        name: [range.rest, name].filter(Boolean).join(" "),
      });
    } else if (!last || headings.has(whole)) {
      found.skipped.push(whole);
      headings.add(whole);
    } else if (inColumns && result && name) {
      found.problems.push(`Line ${line}: "${result.slice(0, 40)}" is not a result such as 2, 2-3, 4 or less, or 12+.`);
    } else if (inColumns) last.text = `${last.text} ${whole}`.trim();
    else last.name = /\p{L}-$/u.test(last.name) ? last.name.slice(0, -1) + whole : `${last.name} ${whole}`.trim();
  }
  for (const row of found.rows) if (!row.text) Object.assign(row, nameAndText(row.name));
  return found;
}

function spans(results: number[], all: number[]): string {
  const starts = results.filter((result) => !results.includes(all[all.indexOf(result) - 1] ?? Number.NaN));
  const ends = results.filter((result) => !results.includes(all[all.indexOf(result) + 1] ?? Number.NaN));
  return starts.map((start, index) => (start === ends[index] ? start : `${start}–${ends[index]}`)).join(", ");
}

function faultsOn(dice: string, rows: readonly PastedRow[]): string[] {
  const results = resultsOf(dice);
  const covered = ({ from, to }: PastedRow): number[] => results.filter((result) => from <= result && result <= to);
  const faults = rows.flatMap((row, index) => {
    if (row.from > row.to) return [`Line ${row.line}: the range ${row.from}-${row.to} runs backwards.`];
    if (covered(row).length === 0) return [`Line ${row.line} ("${row.name.slice(0, 40)}") cannot come up on ${dice}.`];
    if (!row.name) return [`Line ${row.line} has a result and no words.`];
    const twin = rows.slice(0, index).find((other) => covered(other).some((result) => covered(row).includes(result)));
    return twin
      ? [
          `Lines ${twin.line} and ${row.line} overlap: both cover ${spans(
            covered(row).filter((result) => covered(twin).includes(result)),
            results,
          )}.`,
        ]
      : [];
  });
  const missing = results.filter((result) => !rows.some((row) => covered(row).includes(result)));
  const before = rows.findLast((row) => row.to < (missing[0] ?? 0));
  return missing.length > 0
    ? [
        ...faults,
        `There is a gap ${before ? `after line ${before.line}` : "before the first row"}: no row covers ${spans(missing, results)} on ${dice}.`,
      ]
    : faults;
}

const MOST_ROWS = 300;

/** Reads a rollable table. `expected` are the dice to try first. With `fixed`, no others are tried. */
export function readPastedRows(pasted: string, expected: string, fixed = false): PastedRows {
  const text = cleanLines(pasted);
  const candidates = DELIMITERS.flatMap((delimiter) =>
    text.includes(delimiter) ? [asColumns(splitCells(text, delimiter), delimiter)] : [],
  );
  const results = (splits: Split[] | undefined): number =>
    splits?.filter(({ result }) => isResultCell(result)).length ?? 0;
  const [columns] = candidates.sort((a, b) => results(b) - results(a));
  const lines = text
    .split("\n")
    .flatMap((each, index) =>
      each.trim() ? [{ line: index + 1, result: each.replace(/\s+/g, " ").trim(), name: "", text: "" }] : [],
    );
  const inColumns =
    columns !== undefined && results(columns) * 2 >= lines.filter(({ result }) => leadingRange(result)).length;
  const found = gather(inColumns ? columns : lines, inColumns, resultsOf(expected)[0] ?? 1);
  if (found.rows.length > MOST_ROWS)
    return { ...found, rows: [], dice: expected, problems: [`There are more than ${MOST_ROWS} rows, the limit.`] };
  if (found.rows.length + found.problems.length === 0)
    return { ...found, dice: expected, problems: ["No line starts with a result such as 2, 2-3, 4 or less, or 12+."] };

  const dice =
    (fixed ? [] : [expected, ...USUAL_DICE]).find((each) => faultsOn(each, found.rows).length === 0) ?? expected;
  const all = resultsOf(dice);
  const rows = found.rows.map((row) => ({
    ...row,
    from: Math.max(row.from, all[0] ?? 0),
    to: Math.min(row.to, all.at(-1) ?? 0),
  }));
  // A row that could not be read leaves a gap, which would only repeat the complaint.
  return {
    ...found,
    dice,
    rows: rows.sort((a, b) => a.from - b.from),
    problems: found.problems.length > 0 ? found.problems : faultsOn(dice, found.rows),
  };
}
