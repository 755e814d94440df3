import { TERMINAL_POINTS } from "../model/body.ts";
import type { Settings } from "../model/settings.ts";

type Flavour = Exclude<Settings["contaminationPoints"], "off">;

export const FLAVOUR_NAMES: Record<Flavour, string> = { radiation: "radiation", "zombie-fever": "zombie fever" };

export interface Band {
  name: string;
  from: number;
  tone: "good" | "warn" | "bad";
  looks: Record<Flavour, string>;
}

const CLEAR = "You look healthy, which few out here do.";
const WORN = "Tired eyes and a stoop, like most survivors.";

export const BANDS: readonly [Band, ...Band[]] = [
  { name: "Clear", from: 0, tone: "good", looks: { radiation: CLEAR, "zombie-fever": CLEAR } },
  { name: "Normal", from: 1, tone: "good", looks: { radiation: WORN, "zombie-fever": WORN } },
  {
    name: "Exposed",
    from: 11,
    tone: "warn",
    looks: {
      radiation: "Green veins, odd warts and a yellow cough.",
      "zombie-fever": "Hollow cheeks, stiff legs and a taste for raw meat.",
    },
  },
  {
    name: "Critical",
    from: 16,
    tone: "bad",
    looks: {
      radiation: "Slack, glowing skin and lamp-yellow eyes.",
      "zombie-fever": "Grey skin, red points for eyes, and words that will not come.",
    },
  },
  {
    name: "Terminal",
    from: TERMINAL_POINTS,
    tone: "bad",
    looks: {
      radiation: "A many-limbed horror remains. The character is now the Referee's.",
      "zombie-fever": "One more of the hungry dead. The character is now the Referee's.",
    },
  },
];

export function bandOf(points: number): Band {
  return BANDS.findLast((band) => points >= band.from) ?? BANDS[0];
}
