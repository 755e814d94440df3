import { movePurse } from "@quantum-sheet/rules/chapters";
import { formatMoney } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { AmountPad, amountOf } from "../../ui/Pad.tsx";

const DIGITS = 7;

export function MoneyDialog({ onClose }: { onClose(): void }): ReactNode {
  const { character, act } = usePlaying();
  const [text, setText] = useState("");
  const amount = amountOf(text, DIGITS);
  function move(sign: 1 | -1): void {
    if (!amount) return;
    onClose();
    void act(movePurse, { by: sign * amount });
  }
  return (
    <Dialog
      title={formatMoney(character.money, character.settings.currency)}
      subtitle="Spending more than you have puts you in debt."
      onClose={onClose}
    >
      <AmountPad label="Amount" digits={DIGITS} text={text} onChange={setText} onEnter={() => undefined} />
      <ButtonRow>
        <Button disabled={!amount} onClick={() => move(-1)}>
          Spend
        </Button>
        <Button look="primary" disabled={!amount} onClick={() => move(1)}>
          Gain
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
