import { byId, FileError } from "@quantum-sheet/rules/base";
import { gearFor } from "@quantum-sheet/rules/chapters";
import { standardLibrary } from "@quantum-sheet/rules/content";
import { definePack, presetSettings } from "@quantum-sheet/rules/model";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ids, library, SEEDED } from "../rules/testing.ts";
import { readPastedGear } from "./pasted-gear.ts";
import { readPastedRows } from "./pasted-rows.ts";
import { readPastedTable } from "./pasted-table.ts";

const brief = ({ rows, problems }) =>
  problems.length > 0 ? problems : rows.map(({ from, to, name, text }) => `${from}-${to}|${name}|${text}`);
const EXPECTED = ["2-4|Hail|It stings, a lot", "5-11|Fog|Lasts for 2 days", "12-12|Frogs|They fall"];

test.each([
  ["tabs", "2-4\tHail\tIt stings, a lot\n5-11\tFog\tLasts for 2 days\n12\tFrogs\tThey fall"],
  [
    "commas, a header and CRLF",
    'Roll,Name,Effect\r\n2-4,Hail,"It stings, a lot"\r\n5-11,Fog,Lasts for 2 days\r\n12,Frogs,They fall\r\n',
  ],
  ["commas left unquoted", "2-4, Hail, It stings, a lot\n5-11, Fog, Lasts for 2 days\n12, Frogs, They fall"],
  [
    "semicolons, a title and empty rows",
    "sep=;\nWeather;;\n;;\n2D;Name;Effect\n2–4;Hail;It stings, a lot\n;;\n5—11;Fog;Lasts for 2 days\n12.0;Frogs;They fall",
  ],
  [
    "columns in another order",
    "Effect\tName\tRoll\nIt stings, a lot\tHail\t2-4\nLasts for 2 days\tFog\t5-11\nThey fall\tFrogs\t12",
  ],
  ["a cell of several lines", '2-4\tHail\t"It stings,\na lot"\n5-11\tFog\tLasts for 2 days\n12\tFrogs\tThey fall'],
  [
    "Markdown",
    "| 2D | Name | Effect |\n|---|---|---|\n| 2-4 | Hail | It stings, a lot |\n| 5-11 | Fog | Lasts for 2 days |\n| 12 | Frogs | They fall |",
  ],
  [
    "a PDF's open ranges and wrapped lines",
    "12 Kinds of Weather\n2D Result\n4 or less Hail: It stings,\na lot\n\n5 – 11 Fog. Lasts for\n2 days\n2D Result\n12+ Frogs - They fall",
  ],
  ["rows out of order", "12\tFrogs\tThey fall\n2-4\tHail\tIt stings, a lot\n5 to 11\tFog\tLasts for 2 days"],
])("a table pasted with %s reads like a clean one", (_form, text) => {
  expect(brief(readPastedRows(text, "2D"))).toEqual(EXPECTED);
});

test("symbols stay as written, and a PDF's ligatures become letters", () => {
  expect(brief(readPastedRows("2-12 ﬁre at 22 ℃ 👩‍🔧", "2D"))).toEqual(["2-12|fire at 22 ℃ 👩‍🔧|"]);
});

test("D66 and other dice are recognised from the rows", () => {
  expect(readPastedRows("11-26 Low\n31-65 Middle\n66 High", "2D")).toMatchObject({ dice: "D66", problems: [] });
  expect(readPastedRows("1-3 Low\n4-6 High", "2D").dice).toBe("1D");
});

test.each([
  ["2-4 Hail\n7-12 Fog", "There is a gap after line 1: no row covers 5–6 on 2D."],
  ["2-6 Hail\n5-12 Fog", "Lines 1 and 2 overlap: both cover 5–6."],
  ["2-12 Hail\n14 Fog", 'Line 2 ("Fog") cannot come up on 2D.'],
  ["Roll,Name\n3-Feb,Hail\n4-12,Fog", 'Line 2: "3-Feb" is a date. A spreadsheet has turned a range'],
  ["2026-02-03\tHail\n4-12\tFog", '"2026-02-03" is a date'],
  ["2/3/2026 Hail\n4-12 Fog", '"2/3/2026" is a date'],
  ["2-3,Hail\nfour,Rain\n5-12,Fog", 'Line 2: "four" is not a result'],
  ["Hail\nFog", "No line starts with a result"],
])("a fault is named by its row: %#", (text, message) => {
  expect(readPastedRows(text, "2D").problems.join(" ")).toContain(message);
});

describe("a pasted table", () => {
  const over = (id, text) => readPastedTable(text, byId(library.tables, id), library, ids());

  test("of spells makes spells, and asks for a missing difficulty", () => {
    expect(over("spells", "1-5 Zap (8+; range: 20m): A spark.\n6 Respite: Rest.").pack.spells).toMatchObject([
      { name: "Zap", target: 8, range: "20m", text: "A spark." },
      { id: "respite", target: 7 },
    ]);
    expect(over("spells", "1-6 Zap: A spark.").problems[0]).toContain("Zap has no difficulty");
  });

  test("of mutations takes its grade from the table, and an asterisk as psionic", () => {
    expect(over("mutations-major-detrimental", "1-6 Shout*: Loud.").pack.mutations).toMatchObject([
      { name: "Shout", grade: "major", nature: "detrimental", effects: [{ psionic: true }] },
    ]);
  });

  test("keeps what its words say: creatures, further tables and mutations", () => {
    const outcomes = (id, text) => over(id, text).pack.tables[0].rows.map((row) => row.outcomes[0]);
    expect(outcomes("encounters-forest", "1-6 Dire Wolf (2D)")).toMatchObject([{ ref: "wolf-dire", amount: "2D" }]);
    expect(outcomes("relics", "2-12 Common Gizmos")).toMatchObject([{ ref: "relic-common-gizmos" }]);
    expect(outcomes("contamination", "1-6 One minor beneficial mutation")).toMatchObject([
      { kind: "mutation", grade: "minor", nature: "beneficial" },
    ]);
  });
});

describe("a pasted gear list", () => {
  const WEAPONS = [
    { name: "Long knife", price: 1200, weapon: { damage: "2D", type: "slashing" } },
    {
      name: "Hand cannon",
      price: 90,
      weapon: { damage: "3D+1", range: { effective: 10, maximum: 40 }, aspects: ["two-handed"] },
    },
  ];

  test.each([
    [
      "columns",
      'Weapons\nWeapon,Cost,Damage,Range,Notes\nLong knife,"1,200 gp",2D slashing,-,\nHand cannon,90,3D + 1,10/40,Two handed',
    ],
    ["a PDF", "Weapon Cost Damage Range\nLong knife 1,200gp 2D slashing\nHand cannon 90 TU 3D+1 10/40\ntwo-handed"],
  ])("reads from %s", (_form, text) => {
    expect(readPastedGear(text, "weapon", ids())).toMatchObject({ items: WEAPONS, problems: [] });
  });

  test("names a figure that it cannot read", () => {
    expect(readPastedGear("Name;Damage;Range\nSling;1D;10-Oct\nStick;lots;", "weapon", ids()).problems).toEqual([
      expect.stringContaining('Line 2 (Sling): its range, "10-Oct"'),
      expect.stringContaining("Line 3 (Stick): its damage"),
    ]);
  });

  test("takes the place of the starter gear of its group", () => {
    const { items } = readPastedGear("Armor\tProtection\tCost\nHeavy plate\t7\t300", "armor", ids());
    const shop = gearFor(
      standardLibrary([definePack({ id: "ours", name: "Ours", items, replaces: ["armor"] })]),
      presetSettings("wasteland"),
    );
    expect(shop.filter((gear) => gear.group === "armor")).toMatchObject([
      { name: "Heavy plate", protection: 7, slots: 3 },
    ]);
  });
});

test("any text gives a table or a message", () => {
  const text = fc
    .array(
      fc.constantFrom(
        "2",
        "12",
        "-",
        "–",
        "+",
        " ",
        "\n",
        "\t",
        ",",
        ";",
        '"',
        "(",
        ")",
        "*",
        "3D",
        "Fog",
        "(7+)",
        "or less",
        "Cost",
        "0D",
      ),
      { maxLength: 25 },
    )
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, fc.constantFrom(...library.tables), (pasted, table) => {
      const { pack, problems } = readPastedTable(pasted, table, library, ids());
      expect(pack === undefined).toBe(problems.length > 0);
      const gear = readPastedGear(pasted, "weapon", ids());
      expect(gear.items.length + gear.problems.length).toBeGreaterThan(0);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
  expect(() => readPastedRows("x".repeat(200_001), "2D")).toThrow(FileError);
});
