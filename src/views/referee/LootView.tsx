import {
  handOut,
  rollBartertown,
  rollRelic,
  rollTreasure,
  SITE_IDS,
  SITES,
  TREASURE_NAMES,
  TREASURE_SIZES,
} from "@quantum-sheet/rules/chapters";
import { type ReactNode, useState } from "react";
import { referee, useDesk } from "../../play/desk.ts";
import { useRoster } from "../../play/roster.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { NumberField } from "../../ui/fields.tsx";
import { FormActions } from "../../ui/form.tsx";
import { Body, Empty, List, Row, Section } from "../../ui/layout.tsx";
import { describeGoods } from "../inventory/describe.ts";

interface Share {
  what: number | "money" | "rations";
  name: string;
  /** Set for what can be split. */
  most?: number;
}

function HandOutDialog({
  share: { what, name, most },
  forSale,
  onClose,
}: {
  share: Share;
  forSale: boolean;
  onClose(): void;
}): ReactNode {
  const roster = useRoster()?.filter((row) => !row.deletedAt);
  const [quantity, setQuantity] = useState(most);
  function hand(to: string): void {
    onClose();
    void referee(handOut, { to, what, quantity }, { others: [to] });
  }
  return (
    <Dialog title={name} subtitle={forSale ? "Who buys it, at the going price?" : "Who gets it?"} onClose={onClose}>
      {most && <NumberField label="How much" min={1} max={most} value={quantity} onChange={setQuantity} />}
      {roster?.length === 0 && <Empty>There is no character on this phone. Read it out, for a player to add.</Empty>}
      <FormActions>
        <List>
          {roster?.map(({ id, character }) => (
            <Row key={id} title={character.name} onClick={() => hand(id)} />
          ))}
        </List>
      </FormActions>
    </Dialog>
  );
}

export function LootView(): ReactNode {
  const { pile } = useDesk();
  const [share, setShare] = useState<Share>();
  const row = (what: "money" | "rations", name: string): ReactNode => {
    const most = pile?.goods[what];
    return most ? <Row title={name} value={most} onClick={() => setShare({ what, name, most })} /> : null;
  };
  return (
    <Body>
      {pile && (
        <Section title={pile.title} aside="tap to hand out">
          <List>
            {row("money", "Money")}
            {row("rations", "Rations")}
            {pile.goods.items.map((item, what) => (
              <Row
                key={what}
                title={item.quantity > 1 ? `${item.name} ×${item.quantity}` : item.name}
                detail={[
                  describeGoods({ ...item, unidentified: false }),
                  item.price !== undefined && `base value ${item.price}`,
                ]
                  .filter(Boolean)
                  .join(" · ")}
                onClick={() => setShare({ what, name: item.name })}
              />
            ))}
          </List>
        </Section>
      )}
      <Section title="Treasure" aside="for fantasy settings">
        <List>
          {TREASURE_SIZES.map((size) => (
            <Row key={size} title={TREASURE_NAMES[size]} onClick={() => void referee(rollTreasure, { size })} />
          ))}
        </List>
      </Section>
      <Section title="Relics" aside="for the wasteland">
        <List>
          {SITE_IDS.map((site) => (
            <Row
              key={site}
              title={`A relic: ${SITES[site].name.toLowerCase()}`}
              onClick={() => void referee(rollRelic, { site })}
            />
          ))}
          <Row
            title="A bartertown's stock"
            detail="Gizmos, medicines, weapons and armor, worth up to 250."
            onClick={() => void referee(rollBartertown, {})}
          />
        </List>
      </Section>
      {share && <HandOutDialog share={share} forSale={pile?.forSale ?? false} onClose={() => setShare(undefined)} />}
    </Body>
  );
}
