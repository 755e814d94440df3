import { expect, test } from "vitest";
import { hero, library } from "../../testing.ts";
import { vehiclesFor } from "./pace.ts";

test("Sword & sorcery has no engines, unless one is already in use", () => {
  const offered = (current) =>
    vehiclesFor(library, hero({ settings: { preset: "sword-and-sorcery" } }), current).map(({ id }) => id);
  expect(offered()).toEqual(["sailboat", "rowboat", "cart", "wagon", "chariot", "river-barge", "galley"]);
  expect(offered("car")).toContain("car");
  const inWasteland = vehiclesFor(library, hero()).map(({ id }) => id);
  expect(["truck", "rowboat", "rover"].map((id) => inWasteland.includes(id))).toEqual([true, true, false]);
});
