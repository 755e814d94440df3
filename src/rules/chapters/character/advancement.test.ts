import { expect, test } from "vitest";
import { advancesOwed, rankOf } from "../../model/rank.ts";
import { hero, play } from "../../testing.ts";
import { advance, endAdventure } from "./advancement.ts";

const risen = (fields) => play(hero({ xp: 4, ...fields }), endAdventure).character;
const options = ({ question }) => question.options.map((option) => option.id);

test("every 5 XP is a Rank, up to Legend", () => {
  expect([0, 4, 5, 10, 15, 20, 40].map(rankOf)).toEqual([
    "Experienced",
    "Experienced",
    "Expert",
    "Master",
    "Grandmaster",
    "Legend",
    "Legend",
  ]);
  expect([4, 5, 19, 24].map((xp) => advancesOwed(risen({ xp })))).toEqual([1, 0, 1, 0]);
});

test("a file that gives only its XP has already made its choices", () => {
  expect(advancesOwed(hero({ xp: 12 }))).toBe(0);
});

test("a Rank can raise both Endurances by 3, or both Lifebloods by 1D", () => {
  const tougher = play(risen(), advance).choose("endurance").character;
  expect([tougher.endurance, advancesOwed(tougher)]).toEqual([{ current: 10, max: 10 }, 0]);
  expect(play(risen(), advance).choose("lifeblood", [4]).character.lifeblood).toEqual({ current: 18, max: 18 });
});

test("a skill point makes an untrained skill 1, and cannot pass 5", () => {
  const asking = play(risen({ skills: { combat: 5 } }), advance).choose("skill");
  expect(options(asking)).not.toContain("combat");
  expect(asking.choose("social").character.skills).toEqual({ combat: 5, social: 1 });
});

test("a new trait is open to any species, and only a few can be taken twice", () => {
  const offered = options(play(risen({ species: "elf", traits: ["runner", "sage"] }), advance).choose("trait"));
  expect(["runner", "sage", "hardy"].map((id) => offered.includes(id))).toEqual([false, true, true]);
});
