import { expect, test } from "vitest";
import { read } from "../base/read.ts";
import { Effect, sourced, switchOf } from "./effect.ts";
import { withFixedIds } from "./effect-ids.ts";

const ability = (label) => read(Effect, { kind: "ability", label });
const bonus = (when) => read(Effect, { kind: "dm", value: 1, when });
const idsOf = (effects) => sourced("trait:odd", "Odd", effects).map(({ id }) => id);

test("an ability keeps its id when one before it is removed, and a new one takes no id in use", () => {
  const written = [ability("Ring"), ability("Toll")];
  const [, toll] = withFixedIds(written);
  const [kept, added] = idsOf(withFixedIds([toll, ability("Chime")]));
  expect(kept).toBe(idsOf(written)[1]);
  expect(added).not.toBe(kept);
});

test("a reworded switch keeps its id, and is joined by its new label but not by its old one", () => {
  const [fixed] = withFixedIds([bonus("In water")]);
  const effects = withFixedIds([{ ...fixed, when: "Swimming" }, bonus("Swimming"), bonus("In water")]);
  expect(effects.map((effect) => switchOf(effect).id)).toEqual(["in-water", "in-water", "in-water-2"]);
});
