import { takeDamage } from "@quantum-sheet/rules";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { usePreview } from "../../play/preview.ts";
import { Button } from "../../ui/Button.tsx";
import { Toggle, Toggles } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { AmountPad, amountOf } from "../../ui/Pad.tsx";
import { Consequences } from "../parts/Reasons.tsx";

export function DamageDialog({ onClose }: { onClose(): void }): ReactNode {
  const { sheet, act } = usePlaying();
  const [text, setText] = useState("");
  const [ignoreArmor, setIgnoreArmor] = useState(false);
  const damage = amountOf(text);
  const args = { damage: damage ?? 0, ignoreArmor };
  const played = usePreview(takeDamage, args);
  function apply(): void {
    if (damage === undefined) return;
    onClose();
    void act(takeDamage, args);
  }
  return (
    <Dialog title="Take a hit" subtitle={`Give the whole roll. Your armor is ${sheet.armor.value}.`} onClose={onClose}>
      <Consequences played={played} />
      <AmountPad label="Damage" text={text} onChange={setText} onEnter={apply} />
      <Toggles>
        <Toggle on={ignoreArmor} onChange={setIgnoreArmor}>
          Ignore armor
        </Toggle>
      </Toggles>
      <Button look="danger" disabled={damage === undefined} onClick={apply}>
        Apply
      </Button>
    </Dialog>
  );
}
