import type { RowText } from "./rows.ts";

type Meet = (result: RowText[0], ref: string, amount: string, text: string) => RowText;

/** Writes the rows of an encounter table, each named after one of these creatures. */
export function meeting(creatures: readonly { id: string; name: string }[]): Meet {
  return (result, ref, amount, text) => {
    const name = creatures.find(({ id }) => id === ref)?.name ?? ref;
    return [result, name, text, [{ kind: "creature", ref, amount }]];
  };
}
