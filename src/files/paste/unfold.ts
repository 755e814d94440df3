import { range } from "@quantum-sheet/rules/base";
import { type Cells, filled, isMarkup, widthOf } from "./cells.ts";
import { checkWidth } from "./grid.ts";

/** The lines that are part of the table proper, and not a title or a rule. */
export function body(rows: readonly Cells[]): Cells[] {
  return rows.filter((row) => !isMarkup(row) && filled(row).length > 1);
}

/** A table printed sideways, turned upright. */
export function upright(rows: readonly Cells[]): Cells[] {
  const lines = body(rows);
  const turned = range(0, widthOf(lines) - 1).map((at) => ({
    line: lines[0]?.line ?? 1,
    lastLine: lines.at(-1)?.line,
    cells: lines.map(({ cells }) => cells[at] ?? ""),
  }));
  checkWidth(turned);
  return [...rows.filter((row) => !lines.includes(row)), ...turned];
}

/** How many columns it takes for the marks to repeat, where they do. */
export function periodOf(marks: readonly string[]): number | undefined {
  return range(2, Math.floor(marks.length / 2)).find(
    (period) => marks.length % period === 0 && marks.every((mark, at) => mark === marks[at % period]),
  );
}

/** Lists printed side by side, each put under the one before. */
export function stacked(rows: readonly Cells[], period: number): Cells[] {
  return range(0, Math.ceil(widthOf(rows) / period) - 1).flatMap((part) =>
    rows
      .filter((row) => part === 0 || !isMarkup(row))
      .map((row) => ({ ...row, cells: row.cells.slice(part * period, (part + 1) * period) }))
      .filter((row) => filled(row).length > 0),
  );
}
