import { REFEREE } from "@quantum-sheet/rules/model";
import { inSteps, type Occasion, partyOf, type Snapshot, type Writes } from "../../storage/snapshot.ts";
import { answerPlainly, answerTheMoot } from "./answers.ts";
import { leadTheParty } from "./lead.ts";
import { publish } from "./publish.ts";
import { adoptStrandedCalls, callForParcels, settleCalls } from "./sent.ts";
import { forgetTheOld, keepWriter, yieldToOthers } from "./standing.ts";
import { type Step, takeStep } from "./step.ts";

/** The record is made first too, since the other steps judge by the merge that has it in. */
const UPKEEP: Step[] = [
  keepWriter,
  publish,
  yieldToOthers,
  answerPlainly,
  answerTheMoot,
  adoptStrandedCalls,
  settleCalls,
  callForParcels,
  leadTheParty,
  forgetTheOld,
  publish,
];

/** The characters that upkeep reads. */
export function charactersInvolved(snapshot: Snapshot): string[] {
  const { seats = [], calls = [] } = partyOf(snapshot) ?? {};
  const senders = calls.flatMap(({ call }) => (call.goods && call.from !== REFEREE ? [call.from] : []));
  return [...new Set([...seats.map(({ id }) => id), ...senders])];
}

/** All that follows, with no tap, from what this phone stores and has heard. Repeated, it comes to rest. */
export function upkeep(snapshot: Snapshot, occasion: Occasion): Writes {
  return inSteps(
    snapshot,
    UPKEEP.map((step) => takeStep(step, occasion)),
  );
}
