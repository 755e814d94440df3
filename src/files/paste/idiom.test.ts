import { expect, test } from "vitest";
import { fixture, readLabelled } from "./testing.ts";

test.each(fixture("rows.txt"))("%s", (line) => {
  const { does, label } = readLabelled(line);
  expect(does).toBe(label);
});
