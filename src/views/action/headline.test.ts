import { expect, test } from "vitest";
import { mainStep, subtitleOf } from "./headline.ts";

const roll = { kind: "roll", label: "Relics", rerollable: true };
const thrown = (success) => ({
  kind: "throw",
  label: "Physical 6+",
  goal: "to resist",
  odds: 21 / 36,
  rerollable: true,
  verdict: { success },
  weighed: { skill: "physical", target: 6, tags: [] },
});

test("beyond three steps, only a failure is singled out", () => {
  const failed = thrown(false);
  expect([
    mainStep({ steps: [roll, roll, roll] }),
    mainStep({ steps: [thrown(true), roll, roll, roll] }),
    mainStep({ steps: [failed, roll, roll, roll] }),
  ]).toEqual([roll, undefined, failed]);
});

test("a throw that is named by its terms gives them once", () => {
  expect(subtitleOf(thrown(true), "Poison")).toBe("Physical 6+ · 58% to resist");
  const hers = { ...thrown(true), label: "Mara: Physical 6+" };
  expect(subtitleOf(hers, "Adder: Bite at Mara")).toBe("Mara: Physical 6+ · 58% to resist");
});
