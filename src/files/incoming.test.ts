import { readFileSync } from "node:fs";
import { FileError } from "@quantum-sheet/rules/base";
import { endDay } from "@quantum-sheet/rules/chapters";
import { deriveSheet, weigh, writeFile } from "@quantum-sheet/rules/sheet";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { library, play, SEEDED, statuses } from "../rules/testing.ts";
import { checkSize, decode } from "./decode.ts";
import { readIncoming } from "./incoming.ts";

const sample = (name) => readFileSync(`e2e/fixtures/samples/${name}`, "utf8");
const open = (text) => readIncoming(text, library).characters[0].character;
const withoutIds = (character) =>
  JSON.parse(JSON.stringify(character, (field, value) => (field === "id" ? undefined : value)));
const MARA = sample("mara.json");
const edited = (changes) => JSON.stringify({ ...JSON.parse(MARA), ...changes });

describe("the samples", () => {
  test("Mara has a Minor Wound, Survival at +1, load 8 of 7 and speed 5", () => {
    const mara = open(MARA);
    const sheet = deriveSheet(mara);
    expect(statuses(mara)).toContain("Minor Wound");
    expect([
      weigh(sheet, { label: "", skill: "survival" }).dm,
      sheet.load.value,
      sheet.load.capacity.value,
      sheet.speed.value,
    ]).toEqual([1, 8, 7, 5]);
    expect(play(mara, endDay).character).toMatchObject({
      rations: 1,
      endurance: { current: 7 },
      lifeblood: { current: 10 },
    });
  });

  test("the minimal file is untrained in everything, with 2 Hero Points and no food", () => {
    const minimal = open(sample("minimal.json"));
    const sheet = deriveSheet(minimal);
    expect(sheet.skills.map((skill) => weigh(sheet, { label: "", skill }).dm)).toEqual(Array(7).fill(-1));
    expect([sheet.load.value, minimal.heroPoints, play(minimal, endDay).character.strain]).toEqual([0, 2, 1]);
  });

  test("the hand-edited file is Grub the Apefolk, who keeps an unknown field", () => {
    const grub = open(sample("hand-edited.json.txt"));
    const sheet = deriveSheet(grub);
    expect([
      grub.name,
      grub.species,
      grub.skills.physical,
      sheet.load.value,
      sheet.load.capacity.value,
      sheet.dailyNeed.value,
    ]).toEqual(["Grub", "apefolk", 3, 4, 9, 3]);
    expect(JSON.parse(writeFile(grub)).favouriteColour).toBe("green");
  });
});

test.each([
  ["a byte-order mark and CRLF", `\uFEFF${MARA.replaceAll("\n", "\r\n")}`],
  ["numbers as text", MARA.replace(/: (\d+)/g, ': " $1 "')],
  ["booleans as text", MARA.replace("true", '"TRUE"')],
  [
    "other letter case",
    MARA.replace("human", "HUMAN")
      .replace("survival", "Survival ")
      .replace('"red"', '" Red"')
      .replace("heroPoints", "Hero Points"),
  ],
  ["nulls and empty lists", edited({ traits: [], settings: null, hunger: [], vigor: "", death: null, id: "" })],
  ["a chat app's code fence", `\`\`\`json\n${MARA}\`\`\`\n`],
  ["a comment and a trailing comma", MARA.replace('TU."', 'TU.", // ask again')],
])("a file with %s reads like a clean one", (_kind, text) => {
  expect(withoutIds(open(text))).toEqual(withoutIds(open(MARA)));
});

test("a trait may be given by its name alone", () => {
  expect(open(edited({ traits: ["Blind Fighter", "runner"] })).traits.map((trait) => trait.ref)).toEqual([
    "blind-fighter",
    "runner",
  ]);
});

test("unknown fields survive at every depth, nulls included", () => {
  const odd = {
    mood: null,
    endurance: { current: 1, max: 7, source: "2D" },
    items: [{ name: "Rope", knots: [[], { a: "1" }] }],
    settings: { table: "Friday" },
  };
  expect(open(writeFile(open(edited(odd))))).toMatchObject(odd);
});

test.each([
  ["is empty", " \n"],
  ["not a character file", "Name,Level\nMara,3"],
  ['not a character: the field "format" is missing', '{"name":"x"}'],
  ["not a character: the file holds a list", `[${MARA}]`],
  ["newer version", edited({ version: 2, endurance: "a new shape" })],
  ['"version" is missing', edited({ version: null })],
  ['"name" is empty', edited({ name: "  " })],
  ['"lifeblood.max" is missing', edited({ lifeblood: { current: 3 } })],
  ['"rations" must be a whole number, not "lots"', edited({ rations: "lots" })],
  ['"rations" must be a whole number, not "1.000"', edited({ rations: "1.000" })],
  ['"rations" must be at least 0, not -1', edited({ rations: -1 })],
  ['"strain" must be at most 3, not 7', edited({ strain: 7 })],
  ['"zone" must be "red" or "safe", not "blue"', edited({ zone: "blue" })],
  ['"species" is "elff"', edited({ species: "Elff" })],
  ['"skills.combat" is given twice', edited({ skills: { combat: 1, Combat: 2 } })],
  ['"skills" must be a group of fields', edited({ skills: ["combat"] })],
  ['"contamination" must be a group of fields', edited({ contamination: [1, 12] })],
  ['"xp" is given twice, the second time on line', MARA.replace('"xp"', '"xp": 1, "xp"')],
  ['"items[0].bundle" must be at least 1', edited({ items: [{ name: "x", bundle: 0 }] })],
  ['"items[0].weapon.damage" must be dice', edited({ items: [{ name: "x", weapon: { damage: "999D" } }] })],
  ['"items" has more than 5000 entries', edited({ items: Array(5001).fill({ name: "x" }) })],
  ["nests more than 32 deep", `{"a":${"[".repeat(100_000)}`],
  ["line 4, at “name”: it has curly", MARA.replace('"name"', "“name”").replace("“name”:", "“name” :")],
  ['line 5, at "species": a comma is missing', MARA.replace('"Mara",', '"Mara"')],
])("a refusal says: %s", (message, text) => {
  expect(() => open(text)).toThrow(message);
});

test("a file that stops at any point is called cut short", () => {
  for (let length = 1; length < MARA.trimEnd().length; length++)
    expect(() => open(MARA.slice(0, length)), `at ${length}`).toThrow("cut short");
});

test("other encodings and oversize files are named", () => {
  expect(() => decode(Buffer.from(`\uFEFF${MARA}`, "utf16le"))).toThrow("not UTF-8");
  expect(() => decode(Buffer.from(sample("minimal.json"), "latin1"))).toThrow("not UTF-8");
  expect(() => checkSize(50 * 1024 * 1024 + 1)).toThrow("50 MB");
});

test("a mangled file is refused with a message, or gives a character that plays and exports", () => {
  const full = JSON.parse(writeFile(open(MARA)));
  const paths = (value, path = []) => [
    path,
    ...(value && typeof value === "object"
      ? Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))
      : []),
  ];
  const replaced = fc
    .tuple(
      fc.constantFrom(...paths(full).slice(1)),
      fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom("__proto__", "constructor", 1e300, "12")),
    )
    .map(([path, value]) => {
      const copy = structuredClone(full);
      path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
      return JSON.stringify(copy);
    });
  const spliced = fc
    .tuple(fc.nat(MARA.length), fc.nat(12), fc.string())
    .map(([at, cut, text]) => MARA.slice(0, at) + text + MARA.slice(at + cut));
  fc.assert(
    fc.property(fc.oneof(replaced, spliced, fc.json()), (text) => {
      let character = null;
      try {
        character = open(text);
      } catch (error) {
        expect(error).toBeInstanceOf(FileError);
        return;
      }
      expect(deriveSheet(character).load.value).toBeGreaterThanOrEqual(0);
      expect(writeFile(open(writeFile(character)))).toBe(writeFile(character));
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});
