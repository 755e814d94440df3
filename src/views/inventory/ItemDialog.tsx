import { byId, editItem, placeOf, removeItem } from "@quantum-sheet/rules";
import { Coins, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { NumberField } from "../../ui/fields.tsx";
import { GoodsFields } from "./GoodsFields.tsx";
import { DealDialog } from "./TradeDialog.tsx";

const PLACES = [
  { id: "in use", label: "In use" },
  { id: "packed", label: "Packed" },
  { id: "left behind", label: "Left behind" },
] as const;

export function ItemDialog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const { character, act } = usePlaying();
  const [selling, setSelling] = useState(false);
  const item = byId(character.items, id);
  if (!item) return null;
  const edit = (changes: Record<string, unknown>, field?: string): Promise<boolean> =>
    act(editItem, { id, changes }, { field, quiet: true });
  function remove(): void {
    onClose();
    void act(removeItem, { id });
  }
  return (
    <Dialog title={item.name} subtitle={item.pack || undefined} tall onClose={onClose}>
      <Segmented
        label="Where it is"
        options={PLACES}
        value={placeOf(item)}
        onChange={(place) => void edit({ equipped: place === "in use", carried: place !== "left behind" })}
      />
      <ButtonRow>
        <Button small icon={Coins} onClick={() => setSelling(true)}>
          Sell
        </Button>
        <Button small icon={Trash2} onClick={remove}>
          Remove
        </Button>
      </ButtonRow>
      {item.weapon?.magazine && (
        <NumberField
          label="Shots loaded"
          max={9999}
          value={item.loaded}
          onChange={(loaded, { field }) => edit({ loaded }, field)}
        />
      )}
      <GoodsFields goods={item} edit={edit} />
      {selling && <DealDialog deal={{ side: "selling", item }} onDone={onClose} onClose={() => setSelling(false)} />}
    </Dialog>
  );
}
