import { type Line, plural } from "@quantum-sheet/rules/base";
import type { Additions, Library, Pack, Table } from "@quantum-sheet/rules/model";
import { reasonOf } from "../../play/notices.ts";
import {
  type EditedGrid,
  type Edits,
  edited,
  gearGrid,
  gearIds,
  type PastableGroup,
  readGear,
  readTable,
  tableGrid,
} from "../../play/pasting.ts";
import { describeGoods } from "../inventory/describe.ts";

export interface Preview {
  grid?: EditedGrid;
  summary?: string;
  lines?: Line[];
  problems: string[];
  /** A table, with the entries that its rows make. */
  pack?: Pack;
  additions?: Additions;
}

function gearPreview(grid: EditedGrid, group: PastableGroup): Preview {
  const { items, problems } = readGear(grid, group, gearIds());
  const lines = items.flatMap((item) => [
    { text: item.name, value: String(item.price ?? "") },
    { text: describeGoods(item), detail: true },
  ]);
  return { grid, problems, lines, summary: plural(items.length, "item"), additions: { items } };
}

function tablePreview(grid: EditedGrid, old: Table, library: Library, chosen?: string): Preview {
  const { rows, pack, dice, problems } = readTable(grid, old, library, chosen);
  const summary = `${plural(rows.length, "row")}, on ${dice}`;
  return { grid, problems, pack, summary, additions: pack };
}

/** What the text would become, in the place of a table or a gear list. */
export function previewOf(
  text: string,
  edits: Edits,
  over: Table | PastableGroup,
  library: Library,
  dice?: string,
): Preview {
  try {
    return typeof over === "string"
      ? gearPreview(edited(gearGrid(text, over, edits.wide), edits), over)
      : tablePreview(edited(tableGrid(text, edits.wide), edits), over, library, dice);
  } catch (error) {
    return { problems: [reasonOf(error)] };
  }
}
