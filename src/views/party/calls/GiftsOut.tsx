import { reclaimParcel } from "@quantum-sheet/rules/chapters";
import { describeGift, type Parcel } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { isSeated, type OutgoingCall, type PartyView, useParcelsOut, useParty } from "../../../party/index.ts";
import { perform } from "../../../play/actions.ts";
import { Button } from "../../../ui/Button.tsx";
import { Callout, List, Row, Section } from "../../../ui/layout.tsx";
import { SentButtons } from "./Asked.tsx";

export function takeBackGift({ from, id }: Parcel): void {
  void perform(from, reclaimParcel, { id });
}

function whereabouts({ toName, returned }: Parcel, sent: OutgoingCall | undefined): string {
  if (returned) return `Back from ${toName}`;
  if (sent?.call.withdrawn) return `Asked back from ${toName}, whose phone has yet to answer`;
  if (sent?.standing === "elsewhere") return `On its way to ${toName}, who has moved to another phone`;
  return `On its way to ${toName}${sent?.standing === "gone" ? ", who has left the party" : ""}`;
}

/** The gifts that these characters have sent to other phones. They outlast the party. */
export function GiftsOut({ of }: { of: readonly string[] }): ReactNode {
  const party = useParty();
  // One that has come back to a member is a card among the calls.
  const parcels = useParcelsOut(of).filter(({ returned, from }) => !returned || !isSeated(party?.membership, from));
  if (parcels.length === 0) return null;
  return (
    <Section title="Gifts">
      <List label="Gifts">
        {parcels.map((parcel) => {
          const sent = party?.outgoing.find(({ call, at }) => call.id === parcel.id && at === undefined);
          return (
            <Row key={parcel.id} title={describeGift(parcel.gift, parcel.currency)} detail={whereabouts(parcel, sent)}>
              <div className="flex flex-wrap justify-end gap-1.5">
                {sent && <SentButtons sent={sent} />}
                <Button small look="outline" onClick={() => takeBackGift(parcel)}>
                  Take back
                </Button>
              </div>
            </Row>
          );
        })}
      </List>
    </Section>
  );
}

/** For a phone that may be about to leave its party. */
export function GiftsWarning({ party }: { party: PartyView }): ReactNode {
  const waiting = useParcelsOut(party.membership.seats.map(({ id }) => id)).filter(({ returned }) => !returned);
  if (waiting.length === 0) return null;
  return (
    <Callout>
      Still on its way:{" "}
      {waiting.map(({ gift, currency, toName }) => `${describeGift(gift, currency)} to ${toName}`).join("; ")}. If you
      leave now, this phone will not hear whether it was taken.
    </Callout>
  );
}
