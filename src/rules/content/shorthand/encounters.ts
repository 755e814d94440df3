import { encounterTable } from "../../model/ids.ts";
import type { TableInput } from "../../model/table.ts";
import { type RowText, table } from "./rows.ts";

type Meet = (result: RowText[0], ref: string, amount: string, text: string) => RowText;

/** Writes the rows of an encounter table, each named after one of these creatures. */
export function meeting(creatures: readonly { id: string; name: string }[]): Meet {
  return (result, ref, amount, text) => {
    const name = creatures.find(({ id }) => id === ref)?.name ?? ref;
    return [result, name, text, [{ kind: "creature", ref, amount }]];
  };
}

/** The table of a terrain, or of `underground`. On 2D, the deadly belong at the two ends. */
export function encountersIn(place: string, name: string, rows: RowText[]): TableInput {
  return table({ id: encounterTable(place), name: `Encounters: ${name}`, dice: "2D", gives: "creatures" }, rows);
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
