import { clamp } from "@quantum-sheet/rules/base";
import { give } from "@quantum-sheet/rules/chapters";
import { seenAs } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { usePreference, useRoster } from "../../play/roster.ts";
import { Select } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { FieldRow, NumberField } from "../../ui/fields.tsx";
import { FormActions } from "../../ui/form.tsx";
import { Empty, List, Row, Section } from "../../ui/layout.tsx";
import { SendToParty } from "../party/on-demand.ts";

export function GiveDialog({ first = "rations", onClose }: { first?: string; onClose(): void }): ReactNode {
  const { character, act } = usePlaying();
  const neighbours = useRoster()?.filter((row) => row.id !== character.id && !row.deletedAt);
  const inParty = usePreference("party")?.characters.includes(character.id);
  const [what, setWhat] = useState(first);
  const [quantity, setQuantity] = useState(1);
  const goods = [
    { id: "rations", name: "Rations", quantity: character.rations },
    { id: "money", name: "Money", quantity: character.money },
    ...character.items.map(seenAs),
  ];
  const held = (id: string): number => goods.find((each) => each.id === id)?.quantity ?? 0;
  function hand(to: string): void {
    onClose();
    void act(give, { to, what, quantity }, { others: [to] });
  }
  return (
    <Dialog title="Hand over" onClose={onClose}>
      <FieldRow>
        <Select
          label="What"
          options={goods.map(({ id, name, quantity }) => ({ id, label: `${name} (${quantity})` }))}
          value={what}
          onChange={(id) => {
            setWhat(id);
            setQuantity(clamp(quantity, 1, Math.max(1, held(id))));
          }}
        />
        <NumberField
          key={what}
          label="How many"
          min={1}
          max={Math.max(1, held(what))}
          value={quantity}
          onChange={setQuantity}
        />
      </FieldRow>
      <FormActions>
        {inParty && <SendToParty what={what} quantity={quantity} onSent={onClose} />}
        <Section title="To someone on this phone">
          {neighbours?.length === 0 && <Empty>There is no other character here.</Empty>}
          <List>
            {neighbours?.map(({ id, character: { name } }) => (
              <Row key={id} title={name} onClick={() => hand(id)} />
            ))}
          </List>
        </Section>
      </FormActions>
    </Dialog>
  );
}
