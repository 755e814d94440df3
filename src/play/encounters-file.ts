import type { Prepared } from "@quantum-sheet/rules/model";
import { writeFile } from "@quantum-sheet/rules/sheet";
import { ENCOUNTERS_FORMAT } from "../files/encounters.ts";
import type { Outgoing } from "./export.ts";

export function encountersFile(encounters: readonly Prepared[]): Outgoing {
  const [only] = encounters.length === 1 ? encounters : [];
  const text = writeFile({ format: ENCOUNTERS_FORMAT, version: 1, encounters });
  return { text, name: only?.name ?? "Quantum Sheet encounters", characterIds: [] };
}
