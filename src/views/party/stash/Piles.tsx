import { purchaseBar } from "@quantum-sheet/rules/chapters";
import { type Character, formatAmount, type Holding, type StashPile } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { type PartyView, promisedBy, splitGoods, takeGoods } from "../../../party/index.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog, Gone } from "../../../ui/Dialog.tsx";
import { Callout, List, Row, Section } from "../../../ui/layout.tsx";
import { describeGoods } from "../../inventory/describe.ts";
import { Overrule } from "../../parts/Overrule.tsx";
import { askingPrice, handful, keyOf, nameOf } from "./goods.ts";
import { HoldingDialog, type Sharing } from "./HoldingDialog.tsx";

interface PilesProps {
  party: PartyView;
  piles: readonly StashPile[];
  /** Whom one tap takes for. */
  taker?: Character;
  /** All who can take on this phone. */
  takers: readonly Character[];
  sharing?: Sharing;
  /** What stands beside a pile's heading. */
  aside?(pile: StashPile): ReactNode;
}

export function Piles({ party, piles, taker, takers, sharing, aside }: PilesProps): ReactNode {
  const currency = party.settings?.currency;
  const [opened, setOpened] = useState<string>();
  const [refused, setRefused] = useState<{ reason: string; overrule(): void }>();
  const open = piles.flatMap(({ holdings }) => holdings).find(({ lots }) => lots.some(({ id }) => id === opened));
  const money = (amount: number): string => formatAmount(amount, currency);
  const sharers = sharing?.among.length ?? 0;

  function take(holding: Holding, quantity: number, by: Character, price = askingPrice(holding, quantity, by)): void {
    const overrule = (): void => void takeGoods(holding, quantity, { price, actor: by.id });
    const reason = purchaseBar(by.money, promisedBy(party.membership, by.id), price, currency);
    if (reason) setRefused({ reason, overrule });
    else overrule();
  }

  function row(holding: Holding, forSale: boolean): ReactNode {
    const { goods, quantity } = holding;
    const [item] = goods.items;
    const [name, some] = [nameOf(holding, currency), handful(holding)];
    const splits = goods.money > 0 && sharers > 1 && quantity >= sharers;
    const price = taker && forSale ? money(askingPrice(holding, some, taker)) : undefined;
    const piece = nameOf({ ...holding, quantity: some }, currency);
    return (
      <Row
        key={keyOf(holding)}
        title={goods.money ? <span className="font-display text-2xl">{name}</span> : name}
        detail={item ? describeGoods(item) : splits && `${money(Math.floor(quantity / sharers))} each`}
        onClick={() => setOpened(keyOf(holding))}
      >
        {splits && sharing ? (
          <Button
            small
            look="primary"
            aria-label={`Split ${name}`}
            onClick={() => void splitGoods(holding, sharing.actor, sharing.among)}
          >
            Split
          </Button>
        ) : (
          taker && (
            <Button
              small
              look="outline"
              aria-label={price ? `Buy ${piece} for ${price}` : `Take ${piece}`}
              onClick={() => take(holding, some, taker)}
            >
              {price ?? "Take"}
            </Button>
          )
        )}
      </Row>
    );
  }

  return (
    <>
      {/* A long stock goes last, so that it hides no treasure. */}
      {[...piles]
        .sort((a, b) => Number(a.forSale) - Number(b.forSale))
        .map((pile) => (
          <Section
            key={`${pile.title} ${pile.forSale}`}
            title={pile.title}
            aside={
              <>
                {pile.forSale && (taker ? `you have ${money(taker.money)}` : "for sale")} {aside?.(pile)}
              </>
            }
          >
            <List label={pile.title}>{pile.holdings.map((holding) => row(holding, pile.forSale))}</List>
          </Section>
        ))}
      {opened && !open && <Gone onClose={() => setOpened(undefined)} />}
      {open && (
        <HoldingDialog
          holding={open}
          currency={currency}
          takers={takers}
          sharing={sharing}
          onTake={take}
          onClose={() => setOpened(undefined)}
        />
      )}
      {refused && (
        <Dialog title="Not enough money" onClose={() => setRefused(undefined)}>
          <Callout alert>{refused.reason}</Callout>
          <Overrule
            onCancel={() => setRefused(undefined)}
            onAllow={() => {
              setRefused(undefined);
              refused.overrule();
            }}
          />
        </Dialog>
      )}
    </>
  );
}
