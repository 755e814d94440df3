import { splitStack } from "@quantum-sheet/rules/chapters";
import { type Item, seenAs } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { NumberField } from "../../ui/fields.tsx";

export function SplitDialog({ item, onDone, onClose }: { item: Item; onDone(): void; onClose(): void }): ReactNode {
  const { act } = usePlaying();
  const [quantity, setQuantity] = useState(Math.floor(item.quantity / 2));
  function split(): void {
    onDone();
    void act(splitStack, { id: item.id, quantity });
  }
  return (
    <Dialog title={`Split ${seenAs(item).name}`} subtitle={`You have ${item.quantity}.`} onClose={onClose}>
      <NumberField
        label="In the new stack"
        min={1}
        max={item.quantity - 1}
        value={quantity}
        onChange={setQuantity}
        onEnter={split}
      />
      <Button look="primary" onClick={split}>
        Split into {item.quantity - quantity} and {quantity}
      </Button>
    </Dialog>
  );
}
