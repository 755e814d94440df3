import { summaryOf } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { List, Section } from "../../ui/layout.tsx";
import { CompanionRow } from "./CompanionRow.tsx";

export function Companions({ onOpen }: { onOpen(id: string): void }): ReactNode {
  const { character } = usePlaying();
  return (
    <Section title="Companions">
      <List>
        {character.companions.map((each) => (
          <CompanionRow
            key={each.id}
            companion={summaryOf(character, each)}
            ridden={each.ridden}
            onOpen={() => onOpen(each.id)}
          />
        ))}
      </List>
    </Section>
  );
}
