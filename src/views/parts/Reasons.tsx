import { type Line, signed } from "@quantum-sheet/rules/base";
import type { Run } from "@quantum-sheet/rules/engine";
import type { Derived } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { Lines } from "../../ui/Lines.tsx";
import { Callout } from "../../ui/layout.tsx";

export function Reasons({ derived, total }: { derived: Derived; total: string }): ReactNode {
  const lines = derived.reasons.map(({ label, value }, index) => ({
    text: label,
    value: index === 0 ? String(value) : value === 0 ? "adds nothing" : signed(value),
  }));
  return <Lines lines={[...lines, { text: total, value: String(derived.value), tone: "warn" }]} />;
}

export function Notes({ notes }: { notes: readonly Line[] }): ReactNode {
  const loud = (note: Line): boolean => note.tone !== undefined && note.tone !== "plain";
  return (
    <>
      <Lines lines={notes.filter((note) => !loud(note))} />
      {notes.filter(loud).map((note, index) => (
        <Callout key={index} tone={note.tone}>
          {note.text}
        </Callout>
      ))}
    </>
  );
}

/** What an action would change, with its notes under that. */
export function Consequences({ played }: { played: Pick<Run, "changes" | "notes"> }): ReactNode {
  return (
    <>
      <Lines lines={played.changes} />
      <Notes notes={played.notes} />
    </>
  );
}
