import { REFEREE } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { useJournal } from "../../play/open-character.ts";
import type { JournalEntry } from "../../play/roster.ts";
import { Empty, List, Row, Section } from "../../ui/layout.tsx";
import { TEXT } from "../../ui/tones.tsx";

const MOST_ENTRIES = 60;

function Happening({ entry: { title, lines } }: { entry: JournalEntry }): ReactNode {
  const thrown = lines.find((line) => line.thrown);
  const rest = lines.filter((line) => !line.detail && line !== thrown);
  return (
    <Row
      title={title}
      detail={rest.map((line, at) => (
        <span key={at} className="block">
          {line.text} {!line.thrown && <span className="text-ink">{line.value}</span>}
        </span>
      ))}
      value={thrown && <span className={TEXT[thrown.tone ?? "plain"]}>{thrown.value}</span>}
    />
  );
}

/** The Referee's journal since the round began, newest first, less the passing of turns and other bookkeeping. */
export function RoundLog(): ReactNode {
  const entries = (useJournal(REFEREE, MOST_ENTRIES) ?? []).filter(({ undone }) => !undone);
  const start = entries.findIndex(({ facts }) => facts?.some(({ kind }) => kind === "round"));
  const shown = (start < 0 ? entries : entries.slice(0, start)).filter(({ lines }) => lines.length > 0);
  return (
    <Section title="This round">
      {shown.length === 0 ? (
        <Empty>Nothing has happened yet.</Empty>
      ) : (
        <List>
          {shown.map((entry) => (
            <Happening key={entry.id} entry={entry} />
          ))}
        </List>
      )}
    </Section>
  );
}
