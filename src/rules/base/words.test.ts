import { expect, test } from "vitest";
import { counted } from "./words.ts";

const [OPEN, CLOSE] = ["\u2068", "\u2069"];

test.each(["חבל", "سيف", "Odo's חבל"])("the count of %s stands outside the name's own direction", (name) => {
  expect(counted(name, 3)).toBe(`${OPEN}${name}${CLOSE} ×3`);
  expect(counted(name, 1)).toBe(name);
});

test.each(["Rope", "Верёвка", "縄"])("%s is counted with no hidden marks", (name) => {
  expect(counted(name, 3)).toBe(`${name} ×3`);
});
