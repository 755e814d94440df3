import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { byId } from "../base/lists.ts";
import { consumeItem } from "../chapters/inventory/use.ts";
import { run } from "../chapters/rulebook.ts";
import { applyOutcomes } from "../core/outcomes.ts";
import { procedure } from "../engine/procedure.ts";
import { Character } from "../model/character.ts";
import { countedAs } from "../model/item.ts";
import { definePack } from "../model/pack.ts";
import { PRESET_IDS } from "../model/settings.ts";
import { resultsOf } from "../model/table.ts";
import { hero, library, play, seededDie } from "../testing.ts";
import { STANDARD_PACKS, standardLibrary } from "./standard.ts";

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

const libraries = PRESET_IDS.map((preset) => standardLibrary([], preset));
const tables = [...new Map(libraries.flatMap((each) => each.tables).map((one) => [JSON.stringify(one), one])).values()];

describe.each(tables)("the table $id", ({ dice, rows }) => {
  test("covers every result of its dice exactly once, and has no row that cannot come up", () => {
    const covers = (row, result) => row.from <= result && result <= row.to;
    const results = resultsOf(dice);
    expect(results.filter((result) => rows.filter((row) => covers(row, result)).length !== 1)).toEqual([]);
    expect(rows.filter((row) => !results.some((result) => covers(row, result)))).toEqual([]);
  });
});

test("no id is used twice within a kind", () => {
  for (const kind of Object.keys(library).filter((kind) => kind in STANDARD_PACKS[0])) {
    const ids = STANDARD_PACKS.flatMap((pack) => pack[kind].map((entry) => entry.id));
    expect(
      ids.filter((id, index) => ids.indexOf(id) !== index),
      kind,
    ).toEqual([]);
  }
});

test.each(PRESET_IDS)("in %s, everything that an outcome or a recipe names exists", (preset) => {
  const library = standardLibrary([], preset);
  const outcomes = within(library).filter(
    ({ kind, ref }) => LISTS[kind] && ref && !(kind === "cure" && ["fatigue", "spell"].includes(ref)),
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
  expect(spent.filter((kind) => !library.items.some((item) => (item.ammo ?? countedAs(item)) === kind))).toEqual([]);
});

test.each(PRESET_IDS)("in %s, every row of every table can be played out", (preset) => {
  const library = standardLibrary([], preset);
  const playRow = procedure("play-row", v.any(), (scene, row) => applyOutcomes(scene, row.outcomes));
  const world = { characters: { hero: hero() }, ledger: [] };
  const die = seededDie(7);
  for (const row of library.tables.flatMap((table) => table.rows)) {
    const played = run(world, { id: "a", actor: "hero", procedure: playRow, args: row }, library, {
      die,
      settle: true,
    });
    expect([played.question, v.is(Character, played.world.characters.hero)], row.name).toEqual([undefined, true]);
  }
});

test("a table that leads back to itself is stopped", () => {
  const loop = definePack({
    id: "loop",
    name: "Loop",
    tables: [
      {
        id: "loop",
        name: "Loop",
        dice: "1",
        rows: [{ from: 1, to: 1, name: "Again", outcomes: [{ kind: "table", ref: "loop" }] }],
      },
    ],
  });
  const cursed = hero({ items: [{ id: "box", name: "Box", use: [{ kind: "table", ref: "loop" }] }] });
  expect(() => play(cursed, consumeItem, { id: "box" }, [], { content: standardLibrary([loop]) })).toThrow(
    "lead back to itself",
  );
});
