import { REFEREE } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { useJournal, usePlaying } from "../../play/open-character.ts";
import type { JournalEntry } from "../../play/roster.ts";
import { Button } from "../../ui/Button.tsx";
import { Lines } from "../../ui/Lines.tsx";
import { Body, Empty, List, Section } from "../../ui/layout.tsx";
import { RedoButton } from "../app/RedoButton.tsx";

const PAGE = 50;
const WHEN = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

function byDay(entries: readonly JournalEntry[]): JournalEntry[][] {
  const days: JournalEntry[][] = [];
  for (const entry of entries) {
    const last = days.at(-1);
    if (last?.[0]?.day === entry.day) last.push(entry);
    else days.push([entry]);
  }
  return days;
}

function Entry({ entry: { title, at, lines, undone, unfinished } }: { entry: JournalEntry }): ReactNode {
  return (
    <li className={`px-3 py-2 ${undone ? "text-muted" : ""}`}>
      <p className="flex flex-wrap items-baseline justify-between gap-x-2">
        <span className="font-semibold">
          {undone ? <s>{title}</s> : title} {undone ? "(undone)" : unfinished && "(unfinished)"}
        </span>{" "}
        <span className="text-sm text-muted">{WHEN.format(at)}</span>
      </p>
      <Lines compact lines={undone ? lines.map((line) => ({ ...line, tone: "plain" })) : lines} />
    </li>
  );
}

export function JournalView(): ReactNode {
  return <Journal of={usePlaying().character.id} />;
}

export function Journal({ of }: { of: string }): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  const entries = useJournal(of, limit);
  if (!entries) return null;
  return (
    <Body single>
      <h2 className="font-display text-2xl">Journal</h2>
      <RedoButton of={of} />
      {entries.length === 0 && <Empty>Nothing yet. Every throw and every change is written here as you play.</Empty>}
      {byDay(entries).map((day) => (
        <Section key={day[0]?.id} title={of === REFEREE ? "Newest first" : `Day ${day[0]?.day}`}>
          <List>
            {day.map((entry) => (
              <Entry key={entry.id} entry={entry} />
            ))}
          </List>
        </Section>
      ))}
      {entries.length === limit && (
        <Button className="w-full" onClick={() => setLimit(limit + 4 * PAGE)}>
          Show older
        </Button>
      )}
    </Body>
  );
}
