import { formatDice, percent, signed } from "@quantum-sheet/rules/base";
import type { Run, Step } from "@quantum-sheet/rules/engine";

function diceAhead(step: Step): string {
  if (step.kind === "roll") return `You roll ${formatDice(step.dice)}`;
  return `${step.label} at ${signed(step.weighed.dm)}${step.odds === undefined ? "" : ` · ${percent(step.odds)} to succeed`}`;
}

/** A call's preview in one line. It is empty for a change that has no figure, such as a zone. */
export function summary({ changes, notes, steps, question, reverse }: Run): string {
  const parts = [
    ...steps.map(diceAhead),
    ...changes.map(({ text, value }) => (value ? `${text} ${value}` : text)),
    // A note has a value only where the preview left dice out.
    ...notes.map(({ text, value }) => (value ? `${text} (not yet rolled)` : text)),
  ];
  return parts.length === 0 && !question && reverse.length === 0 ? "Nothing would change." : parts.join(" · ");
}
