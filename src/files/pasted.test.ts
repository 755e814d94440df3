import { byId } from "@quantum-sheet/rules/base";
import { describe, expect, test } from "vitest";
import { ids, library } from "../rules/testing.ts";
import { readTable } from "./paste/read-table.ts";
import { tableGrid } from "./paste/table-grid.ts";

describe("a pasted table", () => {
  const over = (id, text) => readTable(tableGrid(text), byId(library.tables, id), library, ids());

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
