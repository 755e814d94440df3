import * as v from "valibot";
import { Situation } from "../sheet/weigh.ts";

export const PAYERS = ["personal", "group"] as const;
export type Payer = (typeof PAYERS)[number];

/** One cast of the dice: the app's `faces`, or the `totals` that the player typed for each way of rolling. */
const Cast = v.object({
  faces: v.optional(v.array(v.number())),
  totals: v.optional(v.record(v.string(), v.number())),
  /** Set on a reroll, so that a point is never spent without its dice nor the dice had without the point. */
  paidBy: v.optional(v.picklist(PAYERS)),
});
export type Cast = v.InferOutput<typeof Cast>;

const Answer = v.object({
  casts: v.optional(v.array(Cast)),
  situation: v.optional(Situation),
  choice: v.optional(v.string()),
  /** An offer taken up, or a refusal overruled. */
  accepted: v.optional(v.boolean()),
});
export type Answer = v.InferOutput<typeof Answer>;

/**
 * Everything that a procedure was told, by the key of the step that asked. Replaying it gives the same result,
 * and a step that an amendment skips keeps its dice in case it comes back.
 */
export const Answers = v.record(v.string(), Answer);
export type Answers = v.InferOutput<typeof Answers>;

/** What a player can say to a step. */
export type Reply =
  | { key: string; situation: Situation }
  | { key: string; reroll: Payer }
  | { key: string; choice: string }
  | { key: string; accepted: true }
  /** `total` is what was typed. Without one, the app rolls. */
  | { key: string; cast: number; way: string; total?: number };

function amended(answer: Answer, reply: Reply): Answer {
  const casts = [...(answer.casts ?? [])];
  if ("situation" in reply) return { ...answer, situation: { ...answer.situation, ...reply.situation } };
  if ("choice" in reply) return { ...answer, choice: reply.choice };
  if ("accepted" in reply) return { ...answer, accepted: true };
  if ("reroll" in reply) return { ...answer, casts: [...casts, { paidBy: reply.reroll }] };
  const cast = casts[reply.cast];
  casts[reply.cast] =
    reply.total === undefined
      ? { faces: [], ...cast }
      : { ...cast, totals: { ...cast?.totals, [reply.way]: reply.total } };
  return { ...answer, casts };
}

export function withReply(answers: Answers, reply: Reply): Answers {
  return { ...answers, [reply.key]: amended(answers[reply.key] ?? {}, reply) };
}

/** The dice and typed totals in these answers, as text to compare. Empty if there are none. */
export function diceShown(answers: Answers): string {
  return Object.entries(answers)
    .flatMap(([key, { casts = [] }]) =>
      casts.flatMap(({ faces, totals }) => (faces?.length || totals ? [JSON.stringify([key, faces, totals])] : [])),
    )
    .sort()
    .join();
}
