import { giveCreature } from "@quantum-sheet/rules/chapters";
import type { Creature } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { referee } from "../../play/desk.ts";
import { Empty, Hint, List, Row } from "../../ui/layout.tsx";
import { useKnownMembers } from "./members.ts";

export function GiveCreature({ creature: { id }, onClose }: { creature: Creature; onClose(): void }): ReactNode {
  const members = useKnownMembers();
  if (members.length === 0) return <Empty>There is no character on this phone, or in a party with it.</Empty>;
  return (
    <>
      <Hint>It leaves the encounter, and becomes their companion.</Hint>
      <List>
        {members.map(({ id: to, name, here }) => (
          <Row
            key={to}
            title={name}
            onClick={() => {
              onClose();
              void referee(giveCreature, { id, to, toName: name }, { others: here ? [to] : [] });
            }}
          />
        ))}
      </List>
    </>
  );
}
