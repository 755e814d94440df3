import { endPartyDay } from "@quantum-sheet/rules/chapters";
import type { PartyDay } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { dayToEnd, endDayWith } from "../../../party/index.ts";
import type { PartyMember } from "../../../play/members.ts";
import { usePreviewFor } from "../../../play/preview.ts";
import { currentSnapshot } from "../../../play/saving.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog, DialogFoot } from "../../../ui/Dialog.tsx";
import { Hint, Section } from "../../../ui/layout.tsx";
import { Consequences } from "../../parts/Reasons.tsx";
import type { TableDialog } from "../table.ts";
import { foodOf } from "./MemberRow.tsx";
import { idsOf, useWho, Who } from "./Who.tsx";

function Night({ member: { card, here }, of }: { member: PartyMember; of: PartyDay }): ReactNode {
  const played = usePreviewFor(here ? card.id : undefined, endPartyDay, { of });
  const ended = (card.ended ?? 0) >= of.day;
  return (
    <Section title={card.name} aside={foodOf(card)}>
      {played ? (
        <Consequences played={played} />
      ) : (
        <Hint>{ended ? "Has already ended this day." : "Ends it with one tap, on their own phone."}</Hint>
      )}
    </Section>
  );
}

export function EndDayDialog({ table: { members, actor }, onClose }: TableDialog): ReactNode {
  // If someone else ends the day while this is open, Apply must not end the next one.
  const [of] = useState(() => dayToEnd(currentSnapshot()));
  const who = useWho(members);
  function apply(): void {
    onClose();
    void endDayWith(actor, idsOf(who.chosen), of);
  }
  return (
    <Dialog title={`End day ${of.day} together`} subtitle="Each eats and sleeps by their own sheet." onClose={onClose}>
      <Who {...who} />
      {who.chosen.map((member) => (
        <Night key={member.card.id} member={member} of={of} />
      ))}
      <DialogFoot>
        <Button look="primary" disabled={who.chosen.length === 0} onClick={apply}>
          Apply
        </Button>
      </DialogFoot>
    </Dialog>
  );
}
