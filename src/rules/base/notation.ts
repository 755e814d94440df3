import * as v from "valibot";
import { LIMITS } from "./limits.ts";
import { range, sum } from "./numbers.ts";
import { signed } from "./words.ts";

/** Gives a whole number from 1 to `sides`. The rules have no randomness of their own. */
export type Die = (sides: number) => number;

/** Worth `faces × times + plus`. A plain number has a count of 0. */
export interface Dice {
  count: number;
  sides: number;
  times: number;
  plus: number;
  /** Two six-sided dice read as tens and ones. */
  d66?: boolean;
}

export function dice(count: number, sides = 6): Dice {
  return { count, sides, times: 1, plus: 0 };
}

export const D66: Dice = { count: 2, sides: 6, times: 1, plus: 0, d66: true };

const NOTATION = /^(-)?(\d{0,3})d(\d{0,3})(?:[x×*](\d{1,4}))?([+-]\d{1,6})?$/;

/** Reads `2D`, `3D+1`, `2d6-1`, `d3`, `1D×5`, `-1D`, `D66` or a plain number. */
export function parseDice(text: string): Dice | undefined {
  if (text.length > 40) return undefined;
  const compact = text
    .trim()
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/\s*([-+x×*d])\s*/g, "$1");
  if (/^[+-]?\d{1,6}$/.test(compact)) return { ...dice(0), plus: Number(compact) || 0 };
  if (compact === "d66" || compact === "1d66") return D66;
  const [found, minus, count, sides, times, plus] = NOTATION.exec(compact) ?? [];
  if (!found) return undefined;
  const parsed = {
    count: Number(count || 1),
    sides: Number(sides || 6),
    times: Number(times ?? 1) * (minus ? -1 : 1),
    plus: Number(plus ?? 0) || 0,
  };
  const sound = parsed.count >= 1 && parsed.count <= LIMITS.dice && parsed.sides >= 2 && parsed.sides <= LIMITS.sides;
  return sound && parsed.sides !== 66 && parsed.times !== 0 ? parsed : undefined;
}

export const Notation = v.pipe(
  v.string(),
  v.trim(),
  v.check(
    (text) => parseDice(text) !== undefined,
    `must be dice such as 2D, 3D+1, d3 or D66, with at most ${LIMITS.dice} dice of ${LIMITS.sides} sides`,
  ),
);

/** For text that has already passed `Notation`. */
export function diceOf(text: string): Dice {
  const parsed = parseDice(text);
  if (!parsed) throw new Error(`"${text}" is not dice notation`);
  return parsed;
}

export function formatDice({ count, sides, times, plus, d66 }: Dice): string {
  if (d66) return "D66";
  if (count === 0) return String(plus);
  const faces = sides === 6 ? `${count}D` : `${count === 1 ? "" : count}d${sides}`;
  const factor = Math.abs(times) === 1 ? "" : `×${Math.abs(times)}`;
  return `${times < 0 ? "−" : ""}${faces}${factor}${plus ? signed(plus) : ""}`;
}

/** What the faces read as on the table, before `times` and `plus`. */
export function readFaces({ d66 }: Dice, faces: readonly number[]): number {
  return d66 ? Number(faces.join("")) : sum(faces);
}

/** Every reading that these dice can give, lowest first. */
export function readings({ count, sides, d66 }: Dice): number[] {
  return d66 ? range(1, 6).flatMap((tens) => range(tens * 10 + 1, tens * 10 + 6)) : range(count, count * sides);
}

export function worth({ times, plus }: Dice, reading: number): number {
  return reading * times + plus;
}

export function rollFaces({ count, sides }: Dice, die: Die): number[] {
  return range(1, count).map(() => die(sides));
}
