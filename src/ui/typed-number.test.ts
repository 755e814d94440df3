import { expect, test } from "vitest";
import { readNumber } from "./typed-number.ts";

const COUNT = { min: 0, max: 1e9 };
const SIGNED = { min: -1e9, max: 1e9 };

test.each(["1250", " 1250 ", "01250", "1,250", "1.250", "1 250", "1\u00a0250", "1\u202f250", "1\u2009250"])(
  "%j is 1250",
  (text) => expect(readNumber(text, COUNT)).toEqual({ value: 1250 }),
);

test.each([
  "",
  "-",
  "=",
  "0.5",
  "0.500",
  "1,25",
  "1,2500",
  "1,",
  ",250",
  "1,250.000",
  "1250,000",
  "1e3",
  "0x10",
  "--3",
])("%j is no whole number", (text) => expect(readNumber(text, SIGNED)).toEqual({ fault: "Type a whole number." }));

test("a number out of bounds is refused in plain words", () => {
  expect(readNumber("20", { min: 1, max: 20 })).toEqual({ value: 20 });
  expect(readNumber("22", { min: 1, max: 20 })).toEqual({ fault: "The most is 20." });
  expect(readNumber("0", { min: 1, max: 20 })).toEqual({ fault: "The least is 1." });
  expect(readNumber("2,000,000,000", COUNT)).toEqual({ fault: "That is too much." });
});

test.each([
  ["+200", 1700],
  ["-30", 1470],
  ["−30", 1470],
  ["- 2,000", -500],
  ["200", 200],
  ["=-30", -30],
  ["=-0", 0],
])("%j in a purse of 1500 leaves %i", (text, value) => expect(readNumber(text, SIGNED, 1500)).toEqual({ value }));

test("outside a purse a sign is never a change", () => {
  expect(readNumber("-3", SIGNED)).toEqual({ value: -3 });
  expect(readNumber("+3", SIGNED)).toEqual({ value: 3 });
  expect(readNumber("+3", COUNT)).toEqual({ fault: "Type the total, with no plus." });
});
