import { describe, expect, test } from "vitest";
import { byId, resultsOf, STANDARD_PACKS } from "../index.ts";
import { library } from "../testing.ts";

const LISTS = {
  condition: "conditions",
  cure: "conditions",
  mutation: "mutations",
  spell: "spells",
  item: "items",
  creature: "creatures",
  table: "tables",
};

function within(value) {
  return value && typeof value === "object" ? [value, ...Object.values(value).flatMap(within)] : [];
}

describe.each(library.tables)("the table $id", ({ dice, rows }) => {
  test("covers every result of its dice exactly once, and has no row that cannot come up", () => {
    const covers = (row, result) => row.from <= result && result <= row.to;
    const results = resultsOf(dice);
    expect(results.filter((result) => rows.filter((row) => covers(row, result)).length !== 1)).toEqual([]);
    expect(rows.filter((row) => !results.some((result) => covers(row, result)))).toEqual([]);
  });
});

test("no id is used twice within a kind", () => {
  for (const kind of Object.keys(library)) {
    const ids = STANDARD_PACKS.flatMap((pack) => pack[kind].map((entry) => entry.id));
    expect(
      ids.filter((id, index) => ids.indexOf(id) !== index),
      kind,
    ).toEqual([]);
  }
});

test("everything that an outcome or a recipe names exists", () => {
  const outcomes = within(library).filter(
    ({ kind, ref }) => LISTS[kind] && ref && !(kind === "cure" && ref === "fatigue"),
  );
  const named = [
    ...outcomes.map(({ kind, ref }) => [LISTS[kind], ref]),
    ...library.recipes
      .flatMap(({ makes, needs }) => [makes, ...needs.map((need) => need.ref)])
      .map((ref) => ["items", ref]),
  ];
  expect(named.filter(([list, ref]) => !byId(library[list], ref))).toEqual([]);
});

test("every kind of ammunition or supply that an item spends can be had", () => {
  const spent = library.items.flatMap((item) => [item.weapon?.ammo, item.needs]).filter(Boolean);
  expect(spent.filter((kind) => !library.items.some((item) => item.ammo === kind))).toEqual([]);
});
