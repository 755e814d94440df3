import { plural } from "@quantum-sheet/rules/base";
import { clearPile, showPile } from "@quantum-sheet/rules/chapters";
import { describeLoot } from "@quantum-sheet/rules/model";
import { Layers, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { referee, useDesk } from "../../play/desk.ts";
import { useCurrency } from "../../play/library.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { ActionBar, List, Row } from "../../ui/layout.tsx";

/** Under the Loot tab: the way to earlier piles, and to be rid of the one on show. */
export function LootPiles(): ReactNode {
  const { pile, piles } = useDesk();
  const currency = useCurrency();
  const [choosing, setChoosing] = useState(false);
  if (!pile && piles.length === 0) return null;
  function show(at: number): void {
    setChoosing(false);
    void referee(showPile, { at }, { quiet: true });
  }
  return (
    <>
      <ActionBar>
        {piles.length > 0 && (
          <Button icon={Layers} onClick={() => setChoosing(true)}>
            {plural(piles.length, "more pile")}
          </Button>
        )}
        {pile && (
          // The next pile gets a button of its own, so that a double tap does not clear it too.
          <Button key={piles.length} icon={Trash2} onClick={() => void referee(clearPile, {})}>
            Clear this pile
          </Button>
        )}
      </ActionBar>
      {choosing && (
        <Dialog title="Unclaimed loot" subtitle="Tap a pile to hand it out." onClose={() => setChoosing(false)}>
          <List>
            {piles.map(({ title, goods, forSale }, at) => (
              <Row
                key={at}
                title={title}
                detail={`${forSale ? "For sale: " : ""}${describeLoot(goods, currency)}`}
                onClick={() => show(at)}
              />
            ))}
          </List>
        </Dialog>
      )}
    </>
  );
}
