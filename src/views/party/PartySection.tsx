import { type ReactNode, use, useState } from "react";
import { PlayingContext } from "../../play/open-character.ts";
import { usePreference } from "../../play/roster.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { Hint, Section } from "../../ui/layout.tsx";
import { Gifts, JoinDialog, PartyPanel } from "./on-demand.ts";

/** The party's code is loaded only for a phone that is in one, or is about to be. */
export function PartySection(): ReactNode {
  const character = use(PlayingContext)?.character;
  const party = usePreference("party");
  const [joining, setJoining] = useState(false);
  const join = (
    <Button small={party !== null} look={party ? "outline" : "plain"} onClick={() => setJoining(true)}>
      Join party
    </Button>
  );
  return (
    <>
      {character && (party || character.parcels.sent.length > 0) && <Gifts />}
      {party ? (
        <PartyPanel party={party} join={join} hideInvite={joining} />
      ) : (
        <Section title="Party">
          <ButtonRow>
            <Button onClick={async () => (await import("../../party/membership.ts")).startParty(character)}>
              Start party
            </Button>
            {join}
          </ButtonRow>
          <Hint>
            Share the group pool between phones, and see each other's vitals. No account, and no network needed.
          </Hint>
        </Section>
      )}
      {joining && <JoinDialog onClose={() => setJoining(false)} />}
    </>
  );
}
