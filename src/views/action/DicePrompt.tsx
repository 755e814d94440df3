import { formatDice } from "@quantum-sheet/rules/base";
import type { Question, Step } from "@quantum-sheet/rules/engine";
import { Dices } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { reply } from "../../play/actions.ts";
import { say } from "../../play/speech.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { AmountPad, amountOf, Key, Pad } from "../../ui/Pad.tsx";

const MOST_KEYS = 36;
const HOW = { normal: "2 dice", advantage: "3 dice, keep the best 2", disadvantage: "3 dice, keep the worst 2" };

export function DicePrompt({
  question,
  step,
  onCorrected,
}: {
  question: Extract<Question, { kind: "dice" }>;
  step: Step;
  /** Set where a typed total is being corrected, which is no occasion for new dice. */
  onCorrected?(): void;
}): ReactNode {
  const { key, cast, way, readings } = question;
  const [typed, setTyped] = useState("");
  const answer = (total?: number): void => void reply({ key, cast, way, total }).then(onCorrected);
  const how = step.kind === "throw" ? HOW[step.weighed.mode] : formatDice({ ...step.dice, times: 1, plus: 0 });
  const tens = step.kind === "roll" && step.dice.d66;
  const amount = amountOf(typed, 5);
  const valid = amount !== undefined && readings.includes(amount);
  const lead = `${step.kind === "roll" ? `${step.label}: ` : ""}${cast > 0 ? "Reroll" : "Roll"}`;
  const wanted = tens ? "the result, tens first" : "the total";
  const [before, after] = onCorrected ? [`${step.label}, on`, ": tap the right total"] : [lead, `, and tap ${wanted}`];
  useEffect(() => say(`${before} ${how}${after}`), [before, how, after]);

  return (
    <>
      <p className="text-[1.0625rem]">
        {before} <strong className="font-semibold text-warn">{how}</strong>
        {after}
      </p>
      {readings.length <= MOST_KEYS ? (
        <Pad columns={readings.length > 15 ? 6 : 4}>
          {readings.map((reading) => (
            <Key key={reading} onClick={() => answer(reading)}>
              {reading}
            </Key>
          ))}
          {!onCorrected && (
            <Key accent label="Let the app roll" onClick={() => answer()}>
              <Dices aria-hidden />
            </Key>
          )}
        </Pad>
      ) : (
        <>
          <AmountPad
            label={`Total, ${readings[0]} to ${readings.at(-1)}`}
            digits={5}
            text={typed}
            onChange={setTyped}
            onEnter={() => valid && answer(amount)}
          />
          <ButtonRow>
            {!onCorrected && (
              <Button icon={Dices} onClick={() => answer()}>
                Let the app roll
              </Button>
            )}
            <Button look="primary" disabled={!valid} onClick={() => answer(amount)}>
              Enter
            </Button>
          </ButtonRow>
        </>
      )}
    </>
  );
}
