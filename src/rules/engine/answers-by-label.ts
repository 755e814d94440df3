import type { Dice } from "../base/notation.ts";
import type { Answer, Answers } from "./answers.ts";

/** What a step asks, as far as that tells whether an answer could be its own. */
export interface Asking {
  label: string;
  way?: { dice: Dice; readings: number[] };
  options?: readonly { id: string }[];
}

const LABELLED = /^Refusal: (.*)$|^(.*) #\d+$/s;

function fits({ casts: [cast] = [], choice }: Answer, { way, options }: Asking): boolean {
  if (options) return options.some(({ id }) => id === choice);
  if (!way || !cast) return false;
  const { faces = [], totals = {} } = cast;
  if (faces.length === 0) return Object.values(totals).some((total) => way.readings.includes(total));
  return faces.length >= way.dice.count && faces.every((face) => face <= way.dice.sides);
}

/**
 * Version 1 of the database kept an unfinished action's answers under their steps' labels, in the order given.
 * This moves each to its step's id: by label, or else the next one that fits, so a reworded step keeps its dice.
 */
export class AnswersByLabel {
  private readonly answers: Answers;
  private left: { key: string; label: string; answer: Answer }[];

  constructor(answers: Answers) {
    this.answers = answers;
    this.left = Object.entries(answers).flatMap(([key, answer]) => {
      const [, reason, label = reason] = LABELLED.exec(key) ?? [];
      return label ? [{ key, label, answer }] : [];
    });
  }

  rekey(key: string, asking: Asking): void {
    if (this.left.length === 0 || this.answers[key]) return;
    const own =
      this.left.find(({ label }) => label === asking.label) ?? this.left.find(({ answer }) => fits(answer, asking));
    if (!own) return;
    this.left = this.left.filter((each) => each !== own);
    delete this.answers[own.key];
    this.answers[key] = own.answer;
  }
}
