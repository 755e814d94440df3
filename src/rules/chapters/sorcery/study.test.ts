import { expect, test } from "vitest";
import { hero, library, play } from "../../testing.ts";
import { studyTome } from "./learning.ts";

test("a week of study without food is refused before any dice", () => {
  const { question, steps } = play(hero({ rations: 0 }), studyTome, { ref: library.spells[0].id });
  expect([question.kind, steps]).toEqual(["refusal", []]);
});
