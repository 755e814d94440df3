import { range } from "../base/numbers.ts";
import { DEADLY_LEVEL, TERMINAL_POINTS } from "../model/body.ts";
import type { Character, Genotype } from "../model/character.ts";
import { type Combatant, settingsOf } from "../model/combatant.ts";
import type { Mutation } from "../model/entries.ts";
import type { Item } from "../model/item.ts";
import type { Settings } from "../model/settings.ts";

export function mutatedTo({ contamination, mutations }: Combatant): number {
  return contamination.mutatedTo ?? (mutations.length > 0 ? contamination.level : 0);
}

const FIRST_MUTATING_LEVEL = 2;

/** The levels whose mutations have yet to appear. */
export function pendingLevels(character: Character): number[] {
  const { contamination, settings } = character;
  if (!settings.contaminationLevels || contamination.level >= DEADLY_LEVEL) return [];
  return range(Math.max(FIRST_MUTATING_LEVEL, mutatedTo(character) + 1), contamination.level);
}

export const GENOTYPE_NAMES: Record<Genotype, string> = {
  human: "Human",
  "near-human": "Near-Human",
  mutant: "Mutant",
};

export function genotypeOf(mutations: readonly Mutation[]): Genotype {
  if (mutations.some(({ disfiguring, grade }) => disfiguring || grade === "major")) return "mutant";
  return mutations.length > 0 ? "near-human" : "human";
}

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

export function isTerminal(combatant: Combatant): boolean {
  return settingsOf(combatant).contaminationPoints !== "off" && combatant.contamination.points >= TERMINAL_POINTS;
}

export function lostToContamination(combatant: Combatant): string | undefined {
  if (settingsOf(combatant).contaminationLevels && combatant.contamination.level >= DEADLY_LEVEL)
    return `Contamination level ${DEADLY_LEVEL}`;
  return isTerminal(combatant) ? `${TERMINAL_POINTS} contamination points` : undefined;
}

/** Gear that changes the throw to resist, such as a gas mask. */
export function isProtection({ effects }: Item): boolean {
  return effects.some((effect) => [effect.on].flat().includes("contamination"));
}

export function isCure({ use }: Item): boolean {
  return use.some((outcome) => outcome.kind === "lose" && outcome.pool === "points");
}

export function hasMutationsDue(character: Character): boolean {
  return (
    pendingLevels(character).length > 0 ||
    (character.settings.contaminationLevels && character.owed.startingMutations > 0)
  );
}
