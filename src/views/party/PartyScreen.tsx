import { REFEREE } from "@quantum-sheet/rules/model";
import { Settings } from "lucide-react";
import { type ReactNode, use, useEffect, useState } from "react";
import { type PartyView, useParty } from "../../party/index.ts";
import { type PartyMember, useMembers } from "../../play/members.ts";
import { PlayingContext, useGroupPool } from "../../play/open-character.ts";
import { useSaving, watch } from "../../play/saving.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Owed } from "../app/Owed.tsx";
import { Page } from "../app/Page.tsx";
import { UndoButton } from "../app/UndoButton.tsx";
import { NoParty } from "./joining/NoParty.tsx";
import { MembersView } from "./members/MembersView.tsx";
import { PartySettings } from "./PartySettings.tsx";
import { Status } from "./Status.tsx";
import { useNow } from "./time.ts";

interface PartyScreenProps {
  /** It was opened from the Referee's screen. */
  referee?: boolean;
  back?: string;
}

function zoneOf(members: readonly PartyMember[]): string | false {
  const present = members.filter((member) => member.present);
  return present.length > 0 && (present.every(({ card }) => card.safe) ? "Safe Zone" : "Red Zone");
}

/** The frame that the party's views share: who acts, the heading, Undo and the settings. */
function InParty({ party, referee, back }: PartyScreenProps & { party: PartyView }): ReactNode {
  const { membership, name, day } = party;
  const seated = referee || membership.referee ? undefined : membership.seats[0]?.id;
  const actor = use(PlayingContext)?.character.id ?? seated ?? REFEREE;
  const character = useSaving(({ snapshot }) => snapshot.characters.get(actor)?.character);
  useEffect(() => void watch({ characters: [actor] }), [actor]);
  const members = useMembers(useNow());
  const { number } = useGroupPool();
  const [setting, setSetting] = useState(false);
  const table = { party, members, actor, character };
  const facts = [number > 0 && `Session ${number}`, `Day ${day}`, zoneOf(members)].filter(Boolean);
  return (
    <Page
      title={name}
      back={back}
      subtitle={
        <>
          {facts.join(" · ")}&nbsp;· <Status party={party} />
        </>
      }
      aside={
        <>
          <UndoButton of={actor} />
          <IconButton label="Party settings" icon={Settings} onClick={() => setSetting(true)} />
        </>
      }
    >
      <Owed of={actor} />
      <MembersView table={table} onSettings={() => setSetting(true)} />
      {setting && <PartySettings table={table} onClose={() => setSetting(false)} />}
    </Page>
  );
}

export function PartyScreen(props: PartyScreenProps): ReactNode {
  const party = useParty();
  return party ? <InParty party={party} {...props} /> : <NoParty {...props} />;
}
