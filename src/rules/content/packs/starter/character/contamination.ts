import type { TableInput } from "../../../../model/table.ts";
import { table } from "../../../shorthand/rows.ts";

const ODDS = "On 1D, 1 to 4 makes it detrimental, and 5 or 6 beneficial.";

export const CONTAMINATION: TableInput = table(
  {
    id: "contamination",
    name: "Contamination and mutation",
    dice: "1D",
    text: "Read the row of the level just reached.",
  },
  [
    [
      1,
      "A harmless mark",
      "A white streak in your hair, or freckles in a perfect spiral. Choose one. It has no effect.",
    ],
    [
      2,
      "A minor mutation",
      `You itch all night, and gain a minor mutation. ${ODDS}`,
      [{ kind: "mutation", grade: "minor" }],
    ],
    [
      3,
      "A medium mutation",
      `A fever comes and goes, and leaves a medium mutation. ${ODDS}`,
      [{ kind: "mutation", grade: "medium" }],
    ],
    [
      4,
      "A major mutation",
      `You dream of being someone else, and gain a major mutation. ${ODDS}`,
      [{ kind: "mutation", grade: "major" }],
    ],
    [
      5,
      "Upheaval in your mutations",
      "Your body changes its mind. Throw 1D for each mutation: on 1 to 3, a new one of its grade replaces it. One more level will kill you.",
      [{ kind: "unsettle" }],
    ],
    [6, "Death", "Your body can hold no shape any longer, and you die. Strange flowers will grow on the spot."],
  ],
);
