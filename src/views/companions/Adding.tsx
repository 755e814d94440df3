import { LIMITS } from "@quantum-sheet/rules/base";
import { addCompanion, suggestedPrice } from "@quantum-sheet/rules/chapters";
import { formatMoney, type StatBlock, suits } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { useLibrary } from "../../play/library.ts";
import { usePlaying } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { FieldRow, NumberField, TextField } from "../../ui/fields.tsx";
import { Hint } from "../../ui/layout.tsx";
import { Picker } from "../parts/Picker.tsx";
import { describeKeep } from "./describe.ts";

interface HireProps {
  statBlock: StatBlock;
  onDone(): void;
  onClose(): void;
}

export function HireDialog({ statBlock, onDone, onClose }: HireProps): ReactNode {
  const { character, sheet, act } = usePlaying();
  const { settings } = character;
  const [name, setName] = useState("");
  const [price, setPrice] = useState(suggestedPrice(sheet, "buying", { price: statBlock.price, bundle: 1 }, 1));
  const money = (amount: number): string => formatMoney(amount, settings.currency);
  function strike(): void {
    onDone();
    void act(addCompanion, { ref: statBlock.id, name, price });
  }
  return (
    <Dialog title={statBlock.name} subtitle={describeKeep(statBlock, settings)} onClose={onClose}>
      <Hint>
        {statBlock.text} You have {money(character.money)}.
      </Hint>
      <FieldRow>
        <TextField label="Name" placeholder={statBlock.name} maxLength={LIMITS.name} value={name} onChange={setName} />
        <NumberField label="Price" value={price} onChange={setPrice} />
      </FieldRow>
      <Button look={price > 0 ? "outline" : "primary"} onClick={strike}>
        {price > 0 ? `Buy for ${money(price)}` : statBlock.wage ? "Hire" : "Take along"}
      </Button>
    </Dialog>
  );
}

const isTame = ({ price, wage }: StatBlock): number => Number(price !== undefined || wage !== undefined);

/** Any creature of any pack, the tame ones first. */
export function AddCompanion({ onClose }: { onClose(): void }): ReactNode {
  const { act } = usePlaying();
  const { creatures, preset } = useLibrary();
  return (
    <Picker
      title="Add a companion"
      entries={[...creatures].sort((a, b) => isTame(b) - isTame(a))}
      listed={(creature) => suits(creature, preset)}
      onPick={({ id }) => void act(addCompanion, { ref: id })}
      onClose={onClose}
    />
  );
}
