export { Answers, diceShown, type Payer, type Reply, withReply } from "./answers.ts";
export type { DiceSource } from "./dialogue.ts";
export { journalLines, MODE_NAMES } from "./journal.ts";
export { type Action, preview, type Run, run, type World } from "./run.ts";
export type { Procedure } from "./scene.ts";
export type { Question, Shown, Step, ThrowStep } from "./steps.ts";
