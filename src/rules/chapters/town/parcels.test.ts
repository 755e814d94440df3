import { expect, test } from "vitest";
import { hero, play } from "../../testing.ts";
import { give, reclaimParcel, takeParcel } from "./parcels.ts";

const sent = play(hero({ rations: 5 }), give, { to: "friend", toName: "Friend", what: "rations", quantity: 2 });
const [{ args: parcel }] = sent.calls;

test("a gift to another phone leaves its sender at once, as a call", () => {
  expect(sent.character.rations).toBe(3);
  expect(sent.calls).toMatchObject([{ id: parcel.id, to: "friend", procedure: takeParcel.id }]);
  expect(play(hero({ id: "friend" }), takeParcel, parcel).character.rations).toBe(2);
});

test("a gift is taken back once, on the Referee's word unless it was returned, and not by a copy of its sender", () => {
  const holding = (returned) => hero({ rations: 3, parcels: { sent: [{ ...parcel, returned }] } });
  const back = (who) => play(who, reclaimParcel, { id: parcel.id });
  expect([back(holding(true)).character.rations, back(holding()).question.kind]).toEqual([5, "refusal"]);
  expect(() => back(back(holding(true)).character)).toThrow("no longer here");
  expect(() => back({ ...holding(true), id: "copy" })).toThrow("no longer here");
});
