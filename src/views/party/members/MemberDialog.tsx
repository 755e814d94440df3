import { signed } from "@quantum-sheet/rules/base";
import { skillName } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { markAway, type PartyView, removeMember, takeTheLead, useLine } from "../../../party/index.ts";
import { notify } from "../../../play/notices.ts";
import { Button } from "../../../ui/Button.tsx";
import { Confirm } from "../../../ui/Confirm.tsx";
import { Dialog, Gone } from "../../../ui/Dialog.tsx";
import { Lines } from "../../../ui/Lines.tsx";
import { Callout, Hint, List, Row } from "../../../ui/layout.tsx";
import type { TableDialog } from "../table.ts";
import { ago } from "../time.ts";

/** For a change that only the lead can make, and that it has not yet heard of. */
export function WaitingForLead({ party, children }: { party: PartyView; children: ReactNode }): ReactNode {
  return (
    <Callout>
      <p>
        {children} This waits for {party.leader ? `${party.leader.name}, who leads` : "the party's lead"}.
      </p>
      <Button small look="outline" onClick={() => void takeTheLead()}>
        Take the lead
      </Button>
    </Callout>
  );
}

export function MemberDialog({ id, table: { party, members }, onClose }: TableDialog & { id: string }): ReactNode {
  const online = useLine(({ present }) => present);
  const [removing, setRemoving] = useState(false);
  const member = members.find(({ card }) => card.id === id);
  if (!member) return <Gone onClose={onClose} />;
  const { card, here, away, writer, seenAt } = member;
  const { name, heroPoints, locked, defence, initiative, skills } = card;
  const asked = party.membership.requests.find((request) => request.member === id);
  const goes = !(asked?.away ?? away);
  const seen = here ? "On this phone" : online.includes(writer) ? "Here now" : `Last seen ${ago(seenAt, Date.now())}`;
  async function remove(): Promise<void> {
    if (await removeMember(id)) notify({ text: `${name} is out of the party.` });
  }
  return (
    <Dialog title={name} subtitle={away ? `Away · ${seen}` : seen} onClose={onClose}>
      <Lines
        lines={[
          { text: "Endurance", value: card.endurance.join("/") },
          { text: "Lifeblood", value: card.lifeblood.join("/") },
          { text: "Hero Points", value: `${heroPoints}${locked ? ", locked" : ""}` },
          ...(defence ? [{ text: "Attackers throw at", value: signed(-defence) }] : []),
          ...(initiative === undefined ? [] : [{ text: "Initiative", value: String(initiative) }]),
        ]}
      />
      <Hint>
        {Object.entries(skills)
          .map(([skill, level]) => `${skillName(skill)} ${level}`)
          .join(" · ")}
      </Hint>
      {asked && (
        <WaitingForLead party={party}>
          {name} is to be marked {asked.away ? "away" : "back"}.
        </WaitingForLead>
      )}
      <List>
        <Row
          title={goes ? "Mark away" : "Mark back"}
          detail="Someone who is away adds no point to the pool, and makes no throws for the party."
          onClick={() => void markAway(id, goes)}
        />
        {here ? (
          <Row title={`Take ${name} out`} detail="This phone stays in the party." onClick={() => void remove()} />
        ) : party.leads ? (
          <Row
            title={`Remove ${name}`}
            detail="They can join again until you change the key."
            onClick={() => setRemoving(true)}
          />
        ) : (
          !asked && (
            <Row title="Only the lead can remove a member">
              <Button small onClick={() => void takeTheLead()}>
                Take the lead
              </Button>
            </Row>
          )
        )}
      </List>
      {removing && (
        <Confirm
          title={`Remove ${name}?`}
          subtitle="To come back, they must join again with the invite."
          button="Remove"
          onConfirm={() => void remove()}
          onClose={() => setRemoving(false)}
        />
      )}
    </Dialog>
  );
}
