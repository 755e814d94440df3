import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeText } from "../base/merge-text.ts";
import { sum } from "../base/numbers.ts";
import { anyCharacter, hero, ids, SEEDED } from "../testing.ts";
import { readCharacter, writeFile } from "./file.ts";
import { deriveSheet } from "./sheet.ts";
import { weigh } from "./weigh.ts";

test("every total equals its reasons", () => {
  const situation = fc.record(
    { light: fc.constantFrom("dim", "dark"), dm: fc.integer({ min: -4, max: 4 }), foeCombat: fc.nat(5) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(anyCharacter, situation, (character, given) => {
      const sheet = deriveSheet(character);
      const totals = Object.values(sheet).filter((each) => each?.reasons);
      expect(totals.length).toBeGreaterThan(5);
      for (const { value, reasons } of totals) expect(sum(reasons.map((reason) => reason.value))).toBe(value);
      for (const skill of sheet.skills) {
        const { switches } = weigh(sheet, { label: "", skill });
        const { dm, modifiers } = weigh(sheet, { label: "", skill }, { ...given, switches });
        expect(sum(modifiers.map((modifier) => modifier.value ?? 0))).toBe(dm);
      }
    }),
    SEEDED,
  );
});

test("export then import changes nothing", () => {
  fc.assert(
    fc.property(anyCharacter, (character) => {
      expect(readCharacter(JSON.parse(writeFile(character)), ids())).toEqual(character);
    }),
    SEEDED,
  );
});

test("a table with no setting skills stays that way", () => {
  expect(readCharacter(hero({ settings: { skills: [] } }), ids()).settings.skills).toEqual([]);
});

test("a rule that is switched off keeps its numbers and has no effect", () => {
  const character = hero({
    strain: 3,
    contamination: { level: 6, points: 20 },
    settings: { preset: "space", hunger: "off" },
  });
  expect(deriveSheet(character)).toMatchObject({ statuses: [], death: undefined });
  expect(character).toMatchObject({ strain: 3, contamination: { level: 6, points: 20 } });
});

test("two edits of one note both survive", () => {
  expect(mergeText("one two", "ONE two", "one two three")).toBe("ONE two three");
  expect(mergeText("", "mine", "theirs")).toBe("theirsmine");
  expect(mergeText("a cat", "a dog", "a fox")).toBe("a fox\n\na dog");
});
