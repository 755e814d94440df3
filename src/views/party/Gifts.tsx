import { answerParcel, reclaimParcel, sendParcel } from "@quantum-sheet/rules/chapters";
import { describeGift } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { fateOf, useParty } from "../../party/index.ts";
import { usePlaying } from "../../play/open-character.ts";
import { usePreference } from "../../play/roster.ts";
import { Button } from "../../ui/Button.tsx";
import { Empty, List, Row, Section } from "../../ui/layout.tsx";

export function SendToParty({ what, quantity, onSent }: { what: string; quantity: number; onSent(): void }): ReactNode {
  const { character, act } = usePlaying();
  const here = usePreference("party")?.characters ?? [];
  const shared = useParty((state) => state.view?.shared);
  if (!shared) return null;
  const others = shared.cards.filter(({ id, gone }) => !gone && !here.includes(id));
  function send(to: string, toName: string): void {
    const delivered = character.parcels.sent.flatMap(({ id }) =>
      shared && fateOf(shared, id) === "taken" ? [id] : [],
    );
    onSent();
    void act(sendParcel, { to, toName, what, quantity, delivered });
  }
  return (
    <Section title="To someone in the party" aside="no undo: they can send it back">
      {others.length === 0 && <Empty>Nobody else has been heard from yet.</Empty>}
      <List>
        {others.map(({ id, name }) => (
          <Row key={id} title={name} onClick={() => send(id, name)} />
        ))}
      </List>
    </Section>
  );
}

/** Nothing here reaches the character without a tap. */
export function Gifts(): ReactNode {
  const { character, act } = usePlaying();
  const shared = useParty((state) => state.view?.shared) ?? { parcels: [], fates: [] };
  const { sent, closed } = character.parcels;
  const incoming = shared.parcels.filter(
    ({ id, to }) => to === character.id && !fateOf(shared, id) && !closed.some((each) => each.id === id),
  );
  const outgoing = sent.filter(({ id, from }) => from === character.id && fateOf(shared, id) !== "taken");
  if (incoming.length + outgoing.length === 0) return null;
  return (
    <Section title="Gifts">
      <List>
        {incoming.map((parcel) => (
          <Row key={parcel.id} title={describeGift(parcel.gift)} detail={`From ${parcel.fromName}`}>
            <Button small onClick={() => void act(answerParcel, { parcel, take: false })}>
              Send back
            </Button>
            <Button small look="primary" onClick={() => void act(answerParcel, { parcel, take: true })}>
              Accept
            </Button>
          </Row>
        ))}
        {outgoing.map(({ id, gift, toName }) => {
          const returned = fateOf(shared, id) === "returned";
          return (
            <Row
              key={id}
              title={describeGift(gift)}
              detail={returned ? `${toName} sent it back` : `On its way to ${toName}`}
            >
              <Button
                small
                look={returned ? "primary" : "outline"}
                onClick={() => void act(reclaimParcel, { id, returned })}
              >
                Take back
              </Button>
            </Row>
          );
        })}
      </List>
    </Section>
  );
}
