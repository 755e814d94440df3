import { FileError, parseDice, read } from "@quantum-sheet/rules/base";
import { ASPECT_IDS, DAMAGE_TYPES, Gear, type GearInput } from "@quantum-sheet/rules/model";
import { type Cells, cleanLines, columnOf, DELIMITERS, splitCells } from "./table-text.ts";

export const PASTABLE_GROUPS = ["weapon", "heavy", "armor", "gear"] as const;
export type PastableGroup = (typeof PASTABLE_GROUPS)[number];

export interface PastedGear {
  items: Gear[];
  skipped: string[];
  problems: string[];
}

const COLUMNS = {
  price: /^(cost|price|value)/i,
  damage: /^(damage|dmg)(?! type)/i,
  range: /^range/i,
  protection: /^(protection|rating|armou?r (rating|value))/i,
  magazine: /^(mag|capacity|shots)/i,
  slots: /^(slots|load|enc|items$|weight)/i,
};
type Fields = Partial<Record<keyof typeof COLUMNS, string>> & { line: number; name: string; notes: string };

const PRICE = /(?:\$ ?[\d,.]+|[\d,.]+ ?(?:gp|tu|cr)\b)/i;

function fromColumns(rows: Cells[], skipped: string[]): Fields[] | undefined {
  const at = rows.findIndex(
    ({ cells }) => cells.length > 1 && Object.values(COLUMNS).some((names) => columnOf(cells, names) >= 0),
  );
  const header = rows[at]?.cells;
  if (!header) return undefined;
  skipped.push(...rows.slice(0, at + 1).map(({ cells }) => cells.join(" ").trim()));
  const known = Object.entries(COLUMNS).map(([field, names]) => [field, columnOf(header, names)] as const);
  const free = header.flatMap((heading, column) =>
    heading && !known.some(([, place]) => place === column) ? [column] : [],
  );
  const named =
    free.find((column) => /^(name|item|weapon|armou?r|equipment)s?$/i.test(header[column] ?? "")) ?? free[0];
  return rows.slice(at + 1).flatMap(({ line, cells }) => {
    if (cells.join() === header.join()) return [];
    const notes = cells
      .filter((cell, column) => cell && column !== named && (free.includes(column) || column >= header.length))
      .join(", ");
    return [
      {
        ...Object.fromEntries(known.map(([field, column]) => [field, cells[column]])),
        line,
        notes,
        name: cells[named ?? 0] ?? "",
      },
    ];
  });
}

/** Text from a PDF has no columns, so each figure is known by its shape. A bare number is armor's protection, or else a price. */
function fromWords(text: string, group: PastableGroup, skipped: string[]): Fields[] {
  const found: Fields[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    const [, name, figures] = /^ *(\p{L}[^\t]*?)[\s,;|]+([$\d].*)$/u.exec(line) ?? [];
    const last = found.at(-1);
    if (!name || !figures || /^\p{Ll}/u.test(name)) {
      if (last && line.trim()) last.notes = `${last.notes} ${line.trim()}`.trim();
      else if (line.trim()) skipped.push(line.trim());
      continue;
    }
    let notes = figures;
    const take = (shape: RegExp): string | undefined => {
      const taken = shape.exec(notes)?.[0];
      notes = notes.replace(shape, "");
      return taken;
    };
    const [price, damage, range] = [
      take(PRICE),
      take(/(?<!AV ?)\b\d+D6?(?:[+-]\d+)?\b/i),
      take(/\d+ ?\/ ?\d+(?: ?m\b)?/),
    ];
    const bare = /(?<![\w.])\d[\d,]*(?![\w.])/;
    const protection = group === "armor" ? take(bare) : undefined;
    found.push({
      name,
      damage,
      range,
      protection,
      line: index + 1,
      price: price ?? take(bare),
      notes: notes
        .replace(/^[\s,;|–-]+/, "")
        .replace(/\s+/g, " ")
        .trim(),
    });
  }
  return found;
}

function wholeIn(what: string, cell = ""): number | undefined {
  const bare = cell.replace(/^[$+]|\s|(gp|tu|cr|items?)$/gi, "").replace(/[.,]0{1,2}$/, "");
  if (/^([-–—]|n\/a|none)?$/i.test(bare)) return undefined;
  // Prices are whole, so a stop or comma before three digits can only mark thousands.
  if (/^(\d+|\d{1,3}([,.']\d{3})+)$/.test(bare)) return Number(bare.replace(/\D/g, ""));
  throw new FileError(`its ${what}, "${cell.slice(0, 30)}", is not a whole number.`);
}

function weaponOf({ name, damage = "", range = "", magazine, notes }: Fields): GearInput["weapon"] {
  const dice = /^\S+/.exec(damage.replace(/ ?([+-]) ?/, "$1"))?.[0].replace(/,$/, "") ?? "";
  if (!parseDice(dice))
    throw new FileError(
      damage ? `its damage, "${damage.slice(0, 30)}", is not dice such as 3D.` : "it has no damage dice.",
    );
  const [, effective, maximum] = /^(\d+) ?m? ?\/ ?(\d+) ?m?$/.exec(range) ?? [];
  if (!effective && !/^([-–—]|melee|touch|close|n\/a)?$/i.test(range)) {
    throw new FileError(
      `its range, "${range.slice(0, 30)}", is not effective/maximum, such as 20/60. A spreadsheet may have turned it into a date.`,
    );
  }
  const words = `${damage} ${notes}`.toLowerCase();
  const shots = wholeIn("magazine", magazine) || undefined;
  const ammo = /crossbow/i.test(name) ? "bolts" : /bow/i.test(name) ? "arrows" : shots ? "rounds" : undefined;
  return {
    damage: dice,
    type: DAMAGE_TYPES.find((type) => words.includes(type)),
    aspects: ASPECT_IDS.filter((aspect) => new RegExp(`\\b${aspect.replace("-", "[- ]")}\\b`).test(words)),
    av: /\bav:? ?(\d+d)/.exec(words)?.[1],
    ...(effective && { range: { effective: Number(effective), maximum: Number(maximum) }, magazine: shots, ammo }),
  };
}

function gearOf(fields: Fields, group: PastableGroup, id: string): Gear {
  const { name, notes } = fields;
  const protection = wholeIn("protection", fields.protection);
  const shield = group === "armor" && /shield/i.test(name);
  if (group === "armor" && protection === undefined && !shield) throw new FileError("it has no protection.");
  const weight = /heavy/i.test(`${name} ${notes}`)
    ? group === "armor"
      ? 3
      : 2
    : group === "heavy" || /medium/i.test(`${name} ${notes}`)
      ? 2
      : 1;
  return read(Gear, {
    id,
    name,
    group,
    text: notes,
    price: wholeIn("price", fields.price),
    slots: wholeIn("load", fields.slots) ?? weight,
    weapon: group === "weapon" || group === "heavy" ? weaponOf(fields) : undefined,
    ...(shield
      ? { tags: ["shield"], effects: [{ kind: "stat", stat: "defence", value: protection || 1 }] }
      : { protection }),
  });
}

export function readPastedGear(pasted: string, group: PastableGroup, newId: () => string): PastedGear {
  const text = cleanLines(pasted);
  const found: PastedGear = { items: [], skipped: [], problems: [] };
  let rows: Fields[] | undefined;
  for (const delimiter of DELIMITERS) rows ??= fromColumns(splitCells(text, delimiter), found.skipped);
  for (const fields of rows ?? fromWords(text, group, found.skipped)) {
    try {
      found.items.push(gearOf(fields, group, newId()));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      found.problems.push(`Line ${fields.line} (${fields.name.slice(0, 40) || "no name"}): ${error.message}`);
    }
  }
  if (found.items.length + found.problems.length === 0)
    found.problems.push(
      "No line has a name followed by figures. A heading row such as Name, Damage, Range, Cost helps.",
    );
  return found;
}
