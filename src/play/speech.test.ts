import { addCondition } from "@quantum-sheet/rules/chapters";
import { expect, test } from "vitest";
import { hero, play } from "../rules/testing.ts";
import { announcements } from "./speech.ts";

test("a rolled length is announced with its number once", () => {
  const played = play(hero(), addCondition, { ref: "bleeding" }, [5]);
  expect([...announcements(played).values()]).toEqual(["Bleeding for 5 rounds", "Bleeding begins"]);
});
