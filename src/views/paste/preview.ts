import { type Line, plural } from "@quantum-sheet/rules/base";
import {
  type Additions,
  type Gear,
  type Library,
  type Pack,
  supplyKinds,
  type Table,
} from "@quantum-sheet/rules/model";
import { describeEffect } from "@quantum-sheet/rules/sheet";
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
  supplied,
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
  /** The kinds to choose from, where a magazine names no ammunition. */
  ammunition?: string[];
}

function shotWords({ weapon }: Gear, kinds: readonly string[]): string[] {
  const { magazine, ammo } = weapon ?? {};
  const spends = ammo && `spends ${ammo.replaceAll("-", " ")}${kinds.includes(ammo) ? "" : " (no such item yet)"}`;
  return [magazine ? `holds ${magazine}` : "", spends ?? (magazine ? "reloads for nothing" : "")];
}

function gearPreview(grid: EditedGrid, group: PastableGroup, library: Library, usual?: string): Preview {
  const { items: read, problems } = readGear(grid, group, gearIds());
  const kinds = supplyKinds(library.items);
  const items = supplied(read, kinds, usual);
  const ammunition = read.some(({ weapon }) => weapon?.magazine && !weapon.ammo) ? kinds : undefined;
  const describe = (item: Gear): string =>
    [describeGoods(item), ...shotWords(item, kinds), ...item.effects.map((each) => describeEffect(each, library))]
      .filter(Boolean)
      .join(" · ");
  const lines = items.flatMap((item) => [
    { text: item.name, value: String(item.price ?? "") },
    { text: describe(item), detail: true },
  ]);
  return { grid, problems, lines, ammunition, summary: plural(items.length, "item"), additions: { items } };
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
  { dice, ammo }: { dice?: string; ammo?: string } = {},
): Preview {
  try {
    return typeof over === "string"
      ? gearPreview(edited(gearGrid(text, over, edits.wide), edits), over, library, ammo)
      : tablePreview(edited(tableGrid(text, edits.wide), edits), over, library, dice);
  } catch (error) {
    return { problems: [reasonOf(error)] };
  }
}
