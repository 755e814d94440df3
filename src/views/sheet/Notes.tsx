import { type ReactNode, useMemo, useState } from "react";
import { usePlaying, useStart } from "../../play/open-character.ts";
import { Select } from "../../ui/choices.tsx";
import { type Keystroke, TextArea } from "../../ui/fields.tsx";
import { Section } from "../../ui/layout.tsx";
import { isPageOf, openPage, pagesNow, pagesOf } from "./note-pages.ts";

/** Each character's page, for coming back to the Sheet. At first it is the last, since that is where players write. */
const bookmarks = new Map<string, number>();

const ALL = "all";

export function Notes(): ReactNode {
  const { id, notes } = usePlaying().character;
  const start = useStart();
  const [page, setPage] = useState(() =>
    openPage(notes, pagesOf(notes), bookmarks.get(id) ?? Number.POSITIVE_INFINITY),
  );
  const holds = useMemo(() => isPageOf(page, notes), [page, notes]);
  if (!holds) setPage(openPage(notes, pagesOf(notes), page.at));
  const pages = pagesNow(page, notes);
  const options = pages.map(({ start, end }, at) => {
    const [firstWords] = notes.slice(start, end).trimStart().slice(0, 60).split("\n");
    return { id: String(at), label: `${at + 1} of ${pages.length}: ${firstWords}` };
  });
  function turn(to: string): void {
    if (to !== ALL) bookmarks.set(id, Number(to));
    setPage(openPage(notes, pages, to === ALL ? undefined : Number(to)));
  }
  function write(text: string, { base, field }: Keystroke): Promise<boolean> {
    const whole = (part: string): string => page.before + part + page.after;
    return start("writeNotes", { base: whole(base), text: whole(text) }, { field, onTop: true });
  }
  return (
    <Section title="Notes" aside={pages.length > 1 && "long, so split into pages"}>
      {pages.length > 1 && (
        <Select
          label="Page"
          value={String(page.at ?? ALL)}
          options={[...options, { id: ALL, label: "All pages together" }]}
          onChange={turn}
        />
      )}
      {/* Long notes are slow to lay out, and are mostly out of sight. */}
      <div className="[contain-intrinsic-block-size:auto_9.5rem] [content-visibility:auto]">
        <TextArea
          key={page.at}
          label="Notes"
          hideLabel
          rows={6}
          placeholder="Names, debts, clues…"
          value={notes.slice(page.before.length, notes.length - page.after.length)}
          onChange={write}
        />
      </div>
    </Section>
  );
}
