import { plural } from "./words.ts";

/** Durations are kept in six-second rounds. */
export const ROUNDS = { rounds: 1, turns: 100, hours: 600, days: 14_400 } as const;

export function formatRounds(rounds: number): string {
  if (rounds < ROUNDS.turns) return plural(rounds, "round");
  if (rounds <= ROUNDS.hours) return `${Math.ceil(rounds / 10)} min`;
  if (rounds < ROUNDS.days) return plural(Math.ceil(rounds / ROUNDS.hours), "hour");
  return plural(Math.ceil(rounds / ROUNDS.days), "day");
}
