import { preview, setZone, takeCondition, takeDamage } from "@quantum-sheet/rules/chapters";
import { expect, test } from "vitest";
import { hero, library } from "../../../rules/testing.ts";
import { summary } from "./summary.ts";

const shown = (who, procedure, args) =>
  summary(preview({ characters: { hero: who }, ledger: [] }, { id: "a", actor: "hero", procedure, args }, library));
const entry = (kind, id) => library[kind].find((each) => each.id === id);

test("a condition whose length is rolled is not said to change nothing", () => {
  expect(shown(hero(), takeCondition, { condition: entry("conditions", "bleeding") })).toBe("You roll 1D");
});

test("only a call that changes nothing says so", () => {
  expect(shown(hero({ zone: "red" }), setZone, { zone: "safe" })).toBe("");
  expect(shown(hero({ zone: "red" }), setZone, { zone: "red" })).toBe("Nothing would change.");
});

test("figures that leave dice out say so", () => {
  const hardy = hero({ traits: [{ ref: "hardy" }], content: { traits: [entry("traits", "hardy")] } });
  expect(shown(hardy, takeDamage, { damage: 3 })).toBe("Endurance 7 → 4 · Hardy takes off 1D (not yet rolled)");
});
