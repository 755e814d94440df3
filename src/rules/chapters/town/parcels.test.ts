import { expect, test } from "vitest";
import { hero, play } from "../../testing.ts";
import { answerParcel, reclaimParcel, sendParcel } from "./parcels.ts";

const sent = play(hero({ rations: 5 }), sendParcel, { to: "friend", toName: "Friend", what: "rations", quantity: 2 });
const [parcel] = sent.character.parcels.sent;

test("a gift leaves its sender at once, and cannot be undone", () => {
  expect([sent.character.rations, sent.final]).toEqual([3, true]);
});

test("a gift is taken once, and only by its receiver", () => {
  const { character } = play(hero({ id: "friend" }), answerParcel, { parcel, take: true });
  expect(character.rations).toBe(2);
  expect(() => play(character, answerParcel, { parcel, take: true })).toThrow("already answered");
  expect(() => play(hero({ id: "other" }), answerParcel, { parcel, take: true })).toThrow("someone else");
});

test("a returned gift is taken back once, and not by a duplicate of its sender", () => {
  const back = (who, returned = true) => play(who, reclaimParcel, { id: parcel.id, returned });
  expect([back(sent.character).character.rations, back(sent.character, false).question.kind]).toEqual([5, "refusal"]);
  expect(() => back(back(sent.character).character)).toThrow("no longer here");
  expect(() => back({ ...sent.character, id: "copy" })).toThrow("no longer here");
});
