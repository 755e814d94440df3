import { pendingPicks } from "@quantum-sheet/rules";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Empty, List, Row, Section, TextButton } from "../../ui/layout.tsx";
import type { Opener } from "./SheetDialogs.tsx";

export function Features({ open }: { open: Opener }): ReactNode {
  const { character, sheet } = usePlaying();
  const picks = pendingPicks(character);
  const { species, traits, statuses } = sheet;
  return (
    <>
      {picks.length > 0 && (
        <Section title="Pending picks">
          <List>
            {picks.map((pick) => (
              <Row key={pick} title={pick} />
            ))}
          </List>
        </Section>
      )}
      <Section title="Species and traits">
        <List>
          {species && <Row title={species.name} detail={species.text} />}
          {traits.map(({ held, entry, name }) => (
            <Row key={held.id} title={name} detail={entry.text} />
          ))}
        </List>
      </Section>
      <Section
        title="Conditions"
        aside={<TextButton onClick={() => open({ name: "conditions" })}>Add a condition</TextButton>}
      >
        {statuses.length === 0 && <Empty>None.</Empty>}
        <List>
          {statuses.map(({ held, entry, name }) => (
            <Row
              key={held?.id ?? entry.id}
              title={name}
              detail={entry.text}
              onClick={() => open({ name: "status", id: held?.id ?? entry.id })}
            />
          ))}
        </List>
      </Section>
    </>
  );
}
