import type { Creature } from "@quantum-sheet/rules/model";
import { creatureSheet } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { List, Row, Section } from "../../ui/layout.tsx";

/** What each of its spells does, to read before one is cast. */
export function KnownSpells({ creature }: { creature: Creature }): ReactNode {
  const { spells } = creatureSheet(creature);
  return (
    spells.length > 0 && (
      <Section title="Spells">
        <List>
          {spells.map(({ entry: { id, name, text, target } }) => (
            <Row key={id} title={name} detail={text} value={`${target}+`} />
          ))}
        </List>
      </Section>
    )
  );
}
