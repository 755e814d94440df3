import { type DayPlan, endDayTogether, endPartyDay, ORDINARY_DAY } from "@quantum-sheet/rules/chapters";
import type { PartyDay } from "@quantum-sheet/rules/model";
import { deriveSheet } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { seatedHere } from "../../../party/index.ts";
import { perform } from "../../../play/actions.ts";
import { type PartyMember, usePartyCook } from "../../../play/members.ts";
import { usePreviewFor } from "../../../play/preview.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog, DialogFoot } from "../../../ui/Dialog.tsx";
import { Hint, Section } from "../../../ui/layout.tsx";
import { Consequences } from "../../parts/Reasons.tsx";
import { DayToggles, OwnDayToggles } from "../../rations/DayToggles.tsx";
import { foodOf } from "../members/MemberRow.tsx";
import { Who } from "../members/Who.tsx";
import { type TogetherDialog, useCompany } from "./company.ts";

interface NightProps {
  member: PartyMember;
  of: PartyDay;
  plan: DayPlan;
  children?: ReactNode;
}

function Night({ member: { card, here }, of, plan, children }: NightProps): ReactNode {
  const played = usePreviewFor(here ? card.id : undefined, endPartyDay, { of, plan });
  const ended = (card.ended ?? 0) >= of.day;
  return (
    <Section title={card.name} aside={foodOf(card)}>
      {played ? (
        <Consequences played={played} />
      ) : (
        <Hint>{ended ? "Has already ended this day." : "Ends it with one tap, on their own phone."}</Hint>
      )}
      {children}
    </Section>
  );
}

/** `meal` is the actor's own. */
export function EndDayDialog({
  actor,
  meal = "rations",
  onClose,
}: TogetherDialog & { meal?: DayPlan["meal"] }): ReactNode {
  const { who, ids, of, settings, character } = useCompany(actor);
  const cook = usePartyCook(actor);
  const [plan, setPlan] = useState(ORDINARY_DAY);
  const [mine, setMine] = useState({ meal, busy: false });
  const own = { ...plan, busy: mine.busy, meal: mine.meal === "rations" ? plan.meal : mine.meal };
  function apply(): void {
    onClose();
    void perform(
      actor,
      endDayTogether,
      { of, plan, who: ids, own: { [actor]: own } },
      { others: seatedHere(actor, ids) },
    );
  }
  return (
    <Dialog
      title={`End day ${of.day} together`}
      subtitle="Everyone eats their own Rations, and sleeps."
      onClose={onClose}
    >
      <Who {...who} />
      <DayToggles
        plan={plan}
        settings={settings}
        red={who.chosen.some(({ card }) => !card.safe)}
        below={who.chosen.some(({ card }) => card.delve)}
        onChange={setPlan}
      />
      {who.chosen.map((member) => (
        <Night key={member.card.id} member={member} of={of} plan={member.card.id === actor ? own : plan}>
          {character?.id === member.card.id && (
            <div className="flex flex-wrap gap-1.5">
              <OwnDayToggles
                character={character}
                sheet={deriveSheet(character, { cook })}
                plan={mine}
                onChange={setMine}
              />
            </div>
          )}
        </Night>
      ))}
      <DialogFoot>
        <Button look="primary" disabled={ids.length === 0} onClick={apply}>
          Apply
        </Button>
      </DialogFoot>
    </Dialog>
  );
}
