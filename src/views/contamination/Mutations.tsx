import { capital, LEVEL_EFFECTS, pendingLevels } from "@quantum-sheet/rules";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Empty, List, Row, Section } from "../../ui/layout.tsx";

export function Mutations(): ReactNode {
  const pending = pendingLevels(usePlaying().character);
  return (
    <Section title="Mutations">
      {pending.length === 0 && <Empty>None yet.</Empty>}
      <List>
        {pending.map((level) => (
          <Row key={level} title={capital(LEVEL_EFFECTS[level] ?? "")} detail={`Pending, from level ${level}`} />
        ))}
      </List>
    </Section>
  );
}
