import type { PackHead } from "../model/pack.ts";
import { ARTISAN, MEAL_CONDITIONS } from "./artisan.ts";
import { DISEASES } from "./diseases.ts";
import { strainText } from "./strain.ts";

export const RED_ZONE_CORE: PackHead = {
  id: "red-zone",
  name: "Red Zone rules",
  credit:
    "Rations, Strain, diseases, herbs, crafting, gambling and contamination points come from the Red Zone rules, a chapter whose author and licence are unknown. The app takes its mechanics and none of its prose.",
  conditions: [
    {
      id: "strain-1",
      name: "Strain 1",
      derived: true,
      text: strainText(1),
      effects: [{ kind: "lock", what: "heroPoints" }],
    },
    {
      id: "strain-2",
      name: "Strain 2",
      tone: "bad",
      derived: true,
      text: strainText(2),
      effects: [
        { kind: "lock", what: "heroPoints" },
        { kind: "disadvantage", on: ["throw"] },
        { kind: "stat", stat: "speed", op: "halve" },
      ],
    },
    {
      id: "strain-3",
      name: "Strain 3",
      tone: "bad",
      derived: true,
      text: strainText(3),
      effects: [
        { kind: "lock", what: "heroPoints" },
        { kind: "disadvantage", on: ["throw"] },
        { kind: "stat", stat: "speed", op: "halve" },
      ],
    },
    ...DISEASES,
    ...MEAL_CONDITIONS,
  ],
  traits: [ARTISAN],
};
