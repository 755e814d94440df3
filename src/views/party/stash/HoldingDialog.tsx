import { type Character, formatAmount, type Holding, seenAs } from "@quantum-sheet/rules/model";
import { describeEffect } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { splitGoods } from "../../../party/index.ts";
import { useLibrary } from "../../../play/library.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog, DialogFoot } from "../../../ui/Dialog.tsx";
import { FieldRow, NumberField } from "../../../ui/fields.tsx";
import { Hint } from "../../../ui/layout.tsx";
import { describeGoods } from "../../inventory/describe.ts";
import { askingPrice, nameOf } from "./goods.ts";

/** Who splits money or Rations, and among whom. */
export interface Sharing {
  actor: string;
  among: { id: string; name: string }[];
}

interface HoldingProps {
  holding: Holding;
  currency?: string;
  takers: readonly Character[];
  sharing?: Sharing;
  onTake(holding: Holding, quantity: number, by: Character, price: number): void;
  onClose(): void;
}

export function HoldingDialog({ holding, currency, takers, sharing, onTake, onClose }: HoldingProps): ReactNode {
  const library = useLibrary();
  const [wanted, setWanted] = useState(holding.quantity);
  const [haggled, setHaggled] = useState<number>();
  // Someone else may take some while the dialog is open.
  const quantity = Math.min(wanted, holding.quantity);
  const [item] = holding.goods.items.map(seenAs);
  const forSale = holding.lots[0]?.forSale;
  const among = sharing?.among ?? [];
  const splits = !item && among.length > 1 && quantity >= among.length;
  function finish(last: () => unknown): void {
    onClose();
    last();
  }
  return (
    <Dialog title={nameOf(holding, currency)} subtitle={item && describeGoods({ ...item, text: "" })} onClose={onClose}>
      {item?.text && <p className="whitespace-pre-line">{item.text}</p>}
      {item?.effects.map((effect, at) => (
        <Hint key={at}>{describeEffect(effect, library)}</Hint>
      ))}
      {item?.unidentified && <Hint>Nobody knows what it does. Whoever takes it can try to find out.</Hint>}
      {item?.price !== undefined && <Hint>Base value {formatAmount(item.price, currency)}.</Hint>}
      {(takers.length > 0 || splits) && (
        <FieldRow>
          {holding.quantity > 1 && (
            <NumberField label="How many" min={1} max={holding.quantity} value={quantity} onChange={setWanted} />
          )}
          {forSale && (
            <NumberField
              label="A haggled price"
              value={haggled}
              onChange={setHaggled}
              onClear={() => setHaggled(undefined)}
            />
          )}
        </FieldRow>
      )}
      <DialogFoot>
        {takers.map((taker) => {
          const price = haggled ?? askingPrice(holding, quantity, taker);
          return (
            <Button key={taker.id} look="outline" onClick={() => finish(() => onTake(holding, quantity, taker, price))}>
              {forSale
                ? `${taker.name} buys, for ${formatAmount(price, currency)}`
                : `${taker.name} takes ${quantity > 1 ? quantity : "it"}`}
            </Button>
          );
        })}
        {splits && sharing && (
          <Button
            look="primary"
            onClick={() => finish(() => splitGoods({ ...holding, quantity }, sharing.actor, among))}
          >
            Split among {among.length}
          </Button>
        )}
      </DialogFoot>
    </Dialog>
  );
}
