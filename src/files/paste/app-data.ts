import { FileError, read } from "@quantum-sheet/rules/base";
import * as v from "valibot";
import { parseJson } from "../json.ts";
import { throughCell } from "./cells.ts";

const Data = v.looseObject({
  id: v.optional(v.string()),
  name: v.optional(v.string()),
  text: v.optional(v.string()),
  weapon: v.optional(v.looseObject({})),
});
export type AppData = v.InferOutput<typeof Data>;

/** The cell for what no other column holds. A name or text goes in only if a cell would change it, as by losing its line breaks. */
export function writeData({ name, text, ...rest }: { name: string; text: string }): string {
  const kept = (words: string): string | undefined => (throughCell(words) === words ? undefined : words);
  return JSON.stringify({ ...rest, name: kept(name), text: kept(text) }).replace(
    /[^ -~]| (?= )|\*/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The name and text are those of the cells, which may have been changed in a spreadsheet. */
export function readData(cell: string, name: string, text: string): AppData & { name: string; text: string } {
  if (!cell.startsWith("{")) throw new FileError("its App data is not as the app wrote it. Empty that cell.");
  const data = read(Data, parseJson(cell));
  const exact = (kept: string | undefined, shown: string): string =>
    kept && throughCell(kept) === shown ? kept : shown;
  return { ...data, name: exact(data.name, name), text: exact(data.text, text) };
}

/** Reads one line. What is wrong with it becomes a problem, under `label`. */
export function orProblem<T>(problems: string[], label: string, reading: () => T): T[] {
  try {
    return [reading()];
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    problems.push(`${label}: ${error.message}`);
    return [];
  }
}
