import { expect, test } from "vitest";
import { hero, play } from "../../testing.ts";
import { consumeItem, receiveHealing } from "./use.ts";

const salve = {
  id: "salve",
  name: "Salve",
  tags: ["ancient"],
  use: [{ kind: "gain", pool: "lifeblood", amount: "1D" }],
};

test.each([
  [{ death: "A fall" }, "dead"],
  [{ endurance: { current: 0, max: 7 }, lifeblood: { current: 0, max: 14 } }, "Mortal Wound"],
])("healing %o is refused before any dice", (state, reason) => {
  const patient = hero({ ...state, genotype: "mutant", items: [salve] });
  for (const { question, steps } of [
    play(patient, consumeItem, { id: "salve" }),
    play(patient, receiveHealing, { pool: "lifeblood", amount: 3, ancient: true }),
  ])
    expect([question.reason, steps]).toEqual([expect.stringContaining(reason), []]);
});
