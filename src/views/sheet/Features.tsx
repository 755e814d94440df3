import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Empty, List, Row, Section, TextButton } from "../../ui/layout.tsx";
import { FeatureRow } from "../parts/FeatureRow.tsx";
import type { Opener } from "./sheet-dialog.ts";

export function Features({ open }: { open: Opener }): ReactNode {
  const { species, traits, mutations, statuses } = usePlaying().sheet;
  return (
    <>
      <Section title="Species and traits">
        <List>
          {species && <FeatureRow name={species.name} entry={species} />}
          {[...traits, ...mutations].map(({ held, entry, name }) => (
            <FeatureRow key={held.id} name={name} entry={entry} />
          ))}
        </List>
      </Section>
      <Section
        title="Conditions"
        aside={<TextButton onClick={() => open({ name: "conditions" })}>Add a condition</TextButton>}
      >
        {statuses.length === 0 && <Empty>None. Fatigue, Stun, Fear and diseases are added here.</Empty>}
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
