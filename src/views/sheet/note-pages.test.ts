import fc from "fast-check";
import { expect, test } from "vitest";
import { isPageOf, openPage, pagesNow, pagesOf } from "./note-pages.ts";

const texts = (notes, pages = pagesOf(notes)) => pages.map(({ start, end }) => notes.slice(start, end));

test("notes of up to 30,000 letters are one page, and so is one endless line", () => {
  expect(texts("")).toEqual([""]);
  expect(texts("123456789\n".repeat(3000))).toHaveLength(1);
  expect(texts("x".repeat(100_000))).toHaveLength(1);
  expect(texts("123456789\n".repeat(10_000))).toHaveLength(6);
});

test("every line is on exactly one page, whole, with either kind of line break", () => {
  const lines = fc.array(fc.nat(9000), { maxLength: 30, size: "max" });
  fc.assert(
    fc.property(lines, fc.constantFrom("\n", "\r\n"), (lengths, lineBreak) => {
      const notes = lengths.map((length) => "☢😀".repeat(length / 3)).join(lineBreak);
      expect(texts(notes).join(lineBreak) === notes).toBe(true);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a page outlasts typing in it, and not a change elsewhere", () => {
  const notes = "123456789\n".repeat(10_000);
  const page = openPage(notes, pagesOf(notes), 2);
  const typed = `${page.before}Gone.${page.after}`;
  expect(isPageOf(page, typed)).toBe(true);
  expect(texts(typed, pagesNow(page, typed))).toEqual(texts(notes).with(2, "Gone."));
  expect([`a${typed}`, `${typed}a`, ""].map((other) => isPageOf(page, other))).toEqual([false, false, false]);
});
