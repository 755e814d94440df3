import { expect, test } from "vitest";
import { scavenge } from "../chapters/road/scavenging.ts";
import { travelDay } from "../chapters/together/travel.ts";
import { hero, play } from "../testing.ts";
import { changesBetween } from "./changes.ts";

const lines = (before, after) =>
  changesBetween(hero(before), hero(after)).map(({ text, value }) => [text, value].filter(Boolean).join(" "));

test("a death names its cause", () => {
  expect(lines({}, { death: "Mortal Wound" })).toEqual(["Dead: Mortal Wound"]);
});

test("a level that gives way to a worse one is not said to end", () => {
  expect(lines({ strain: 1 }, { strain: 2 })).toContain("Strain 2 begins");
  expect(lines({ strain: 1 }, { strain: 2 })).not.toContain("Strain 1 ends");
  expect(lines({ strain: 2 }, { strain: 1 })).toContain("Strain 2 ends");
});

test("only a human starts from the Human genotype", () => {
  const mutating = (species) => lines({ species }, { species, genotype: "near-human" });
  expect(mutating("human")).toEqual(["Genotype Human → Near-Human"]);
  expect(mutating("anunaki")).toEqual(["Genotype Anunaki → Mutated Anunaki"]);
});

test("a failed search has no margin", () => {
  expect(play(hero(), scavenge, { site: "town" }, [2, 3]).steps[0].result.text).toBe("Nothing found");
});

test("weather asks no throw of someone in shelter", () => {
  const walker = hero({ rations: 12 });
  const { said } = play(walker, travelDay, { weather: true, way: "road" }, [1, 5, 5, 3, 4]);
  expect(said).toBe("Covered 3 hexes. Rust storm. You reach shelter in time.");
});
