/** An open end is infinite until the dice are known. */
export interface Span {
  from: number;
  to: number;
}

const N = String.raw`(\d{1,3})(?:[.,]0{1,2})?`;
const DASH = "[-‐‑‒–—−]";

const SPANS: [string, (a: number, b: number) => [number, number]][] = [
  // Percentile dice show 100 as 00.
  [`(?:${N} ?(?:${DASH}|to) ?)?00`, (a) => [a || 100, 100]],
  [String.raw`${N} ?(?:${DASH}{1,2}|to|\.\.) ?${N}`, (a, b) => [a, b]],
  [String.raw`(-\d{1,3}) to (-?\d{1,3})`, (a, b) => [a, b]],
  [`${N} ?(?:or|and) (?:less|lower|fewer|under|below)`, (a) => [-Infinity, a]],
  [String.raw`${N} ?(?:\+|(?:or|and) (?:more|higher|over|above|up))`, (a) => [a, Infinity]],
  [`(?:≤|<=|up to) ?${N}`, (a) => [-Infinity, a]],
  [`(?:≥|>=) ?${N}`, (a) => [a, Infinity]],
  [`< ?${N}`, (a) => [-Infinity, a - 1]],
  [`> ?${N}`, (a) => [a + 1, Infinity]],
  [`${N}${DASH}`, (a) => [-Infinity, a]],
  [N, (a) => [a, a]],
];
const PATTERNS = SPANS.map(
  ([pattern, bounds]) => [new RegExp(String.raw`^(${pattern})(?:[.:)]?(?: |$)|[.:)](?=\p{L}))`, "iu"), bounds] as const,
);

const MONTH = String.raw`(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember|z)?\.?`;
const DATE = new RegExp(
  String.raw`^(?:\d{1,2}[-./]${MONTH}(?:[-/ ]\d{2,4})?|\d{1,2}\.? ${MONTH}$|${MONTH}[-/ ]\d{1,2}|\d{1,4}([-/.])\d{1,2}\1\d{1,4}|\d{1,2}/\d{1,2}|4\d{4})(?= |$)`,
  "i",
);

/** The date that a text starts with. A spreadsheet makes one of a range such as 2-3. */
export function leadingDate(text: string): string | undefined {
  return DATE.exec(text)?.[0];
}

/** The results that a text starts with, as read and as written, and the words after them. */
export function leadingSpan(text: string): (Span & { written: string; rest: string }) | undefined {
  for (const [pattern, bounds] of PATTERNS) {
    const [all, written = "", a, b] = pattern.exec(text) ?? [];
    if (!all) continue;
    const [from, to] = bounds(Number(a), Number(b));
    return { from, to, written, rest: text.slice(all.length).replace(/^[-–—:] /, "") };
  }
  return undefined;
}

export function spanOf(cell = ""): Span | undefined {
  const span = leadingSpan(cell);
  return span?.rest === "" ? span : undefined;
}

export function isResult(cell = ""): boolean {
  return leadingDate(cell) === cell || spanOf(cell) !== undefined;
}

/** On D66, 21 comes after 16. */
export function follows(before: Span, { from }: Span): boolean {
  return from === before.to + 1 || (before.to > 10 && before.to % 10 === 6 && from === before.to + 5);
}
