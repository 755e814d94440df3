import type { ReactNode } from "react";
import { usePlaying, useStart } from "../../play/open-character.ts";
import { TextArea } from "../../ui/fields.tsx";
import { Section } from "../../ui/layout.tsx";

export function Notes(): ReactNode {
  const { character } = usePlaying();
  const start = useStart();
  return (
    <Section title="Notes">
      {/* Long notes are slow to lay out, and are mostly out of sight. */}
      <div className="[contain-intrinsic-block-size:auto_9.5rem] [content-visibility:auto]">
        <TextArea
          label="Notes"
          hideLabel
          rows={6}
          placeholder="Names, debts, clues…"
          value={character.notes}
          onChange={(text, { base, field }) => start("writeNotes", { base, text }, { field, onTop: true })}
        />
      </div>
    </Section>
  );
}
