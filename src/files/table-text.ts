import { FileError } from "@quantum-sheet/rules/base";
import Papa from "papaparse";

export const MOST_PASTED = 200_000;

/** One line of what was pasted. `line` counts from 1, for messages. */
export interface Cells {
  line: number;
  cells: string[];
}

/** Evens out what PDFs, spreadsheets and chat apps do to text. */
export function cleanLines(pasted: string): string {
  if (pasted.length > MOST_PASTED)
    throw new FileError(`That is too long for one table: the limit is ${MOST_PASTED} characters.`);
  return (
    pasted
      .normalize()
      // Ligatures and full-width digits. Other symbols are the writer's own, and stay.
      .replace(/[\uFB00-\uFB06\uFF01-\uFF5E]/g, (glyph) => glyph.normalize("NFKC"))
      .replace(/\r\n?/g, "\n")
      .replace(/[^\S\n\t]/g, " ")
      .replace(/[\u00AD\u200B\uFEFF\p{Cc}](?<![\n\t])/gu, "")
      .replace(/^(sep=.|```\w*|#.*|[ |:+-]*-{3}[ |:+-]*)$/gm, "")
  );
}

export const DELIMITERS = ["\t", ";", "|", ","];

/** Splits at a delimiter, minding quotes. Empty rows go, and the others keep their line numbers. */
export function splitCells(text: string, delimiter: string): Cells[] {
  const rows: Cells[] = [];
  const tight = text.replace(new RegExp(`([${delimiter}]) +"`, "g"), '$1"');
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: "\n" });
  // A quote that never closes, such as an inch mark, would swallow the rows after it.
  const parsed = errors.some((error) => error.type === "Quotes")
    ? text.split("\n").map((each) => each.split(delimiter))
    : data;
  let line = 1;
  for (const raw of parsed) {
    const cells = raw.map((cell) =>
      cell
        .replace(/\s+/g, " ")
        .trim()
        .replace(/^="(.*)"$|^'(?=[\d<])/, "$1"),
    );
    if (cells.some(Boolean)) rows.push({ line, cells });
    line += raw.join("").split("\n").length;
  }
  return rows;
}

/** The place of the first heading that matches, or -1. */
export function columnOf(header: readonly string[], names: RegExp): number {
  return header.findIndex((heading) => names.test(heading));
}
