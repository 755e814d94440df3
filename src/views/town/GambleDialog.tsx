import { percent, plural, signed } from "@quantum-sheet/rules/base";
import { gamble, gamblingOdds, gamblingRolls } from "@quantum-sheet/rules/chapters";
import { formatMoney } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Lines } from "../../ui/Lines.tsx";
import { Hint } from "../../ui/layout.tsx";
import { AmountPad, amountOf } from "../../ui/Pad.tsx";

const DIGITS = 6;

export function GambleDialog({ onClose }: { onClose(): void }): ReactNode {
  const { character, sheet, act } = usePlaying();
  const [text, setText] = useState("");
  const stake = amountOf(text, DIGITS);
  const rolls = gamblingRolls(character, sheet);
  const { win, loseStake, debt, average } = gamblingOdds(rolls);
  function play(): void {
    if (!stake) return;
    onClose();
    void act(gamble, { stake });
  }
  return (
    <Dialog
      title="Gamble"
      subtitle={`You have ${formatMoney(character.money, character.settings.currency)}. ${plural(rolls, "roll")}, one for each Hero Point, and no rerolls.`}
      onClose={onClose}
    >
      <Lines
        lines={[
          { text: "Win a stake for each Star", value: percent(win), tone: "good" },
          { text: "Lose the stake", value: percent(loseStake) },
          { text: "Lose it and owe more", value: percent(debt), tone: "bad" },
        ]}
      />
      <Hint>
        A 7 is 3 Stars, an 11 is 6, and a 2 is −5. On average you end at {signed(Math.round(average * 100))}% of the
        stake
        {average > 0 ? ", so the Referee should cap it." : "."}
      </Hint>
      <AmountPad label="Stake" digits={DIGITS} text={text} onChange={setText} onEnter={play} />
      <Button look="outline" disabled={!stake} onClick={play}>
        Roll for it
      </Button>
    </Dialog>
  );
}
