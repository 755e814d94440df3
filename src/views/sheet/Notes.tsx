import { type ReactNode, useMemo, useState } from "react";
import { usePlaying, useStart } from "../../play/open-character.ts";
import { Select } from "../../ui/choices.tsx";
import { type Keystroke, TextArea } from "../../ui/fields.tsx";
import { Section } from "../../ui/layout.tsx";
import { isPageOf, type NotePage, pagesOf, textOn, WHOLE } from "./note-pages.ts";

interface Opened {
  page: NotePage;
  /** Its place among the pages, or `ALL`. */
  id: string;
  options: { id: string; label: string }[];
}

const ALL = "all";

/** The last page, unless another is asked for, since that is where players write. */
function opened(notes: string, wanted?: string): Opened {
  const pages = pagesOf(notes);
  const at = wanted !== undefined && pages[Number(wanted)] ? Number(wanted) : pages.length - 1;
  const firstWords = (page: NotePage): string => textOn(page, notes).trimStart().slice(0, 60).split("\n")[0] ?? "";
  const options = pages.map((page, index) => ({
    id: String(index),
    label: `${index + 1} of ${pages.length}: ${firstWords(page)}`,
  }));
  return {
    ...(wanted === ALL ? { id: ALL, page: WHOLE } : { id: String(at), page: pages[at] ?? WHOLE }),
    options: [...options, { id: ALL, label: "All pages together" }],
  };
}

export function Notes(): ReactNode {
  const { notes } = usePlaying().character;
  const start = useStart();
  const [{ page, id, options }, open] = useState(() => opened(notes));
  const holds = useMemo(() => isPageOf(page, notes), [page, notes]);
  if (!holds) open(opened(notes, id));
  function write(text: string, { base, field }: Keystroke): Promise<boolean> {
    const whole = (part: string): string => page.before + part + page.after;
    return start("writeNotes", { base: whole(base), text: whole(text) }, { field, onTop: true });
  }
  return (
    <Section title="Notes">
      {options.length > 2 && (
        <Select label="Page" value={id} options={options} onChange={(wanted) => open(opened(notes, wanted))} />
      )}
      {/* Long notes are slow to lay out, and are mostly out of sight. */}
      <div className="[contain-intrinsic-block-size:auto_9.5rem] [content-visibility:auto]">
        <TextArea
          key={id}
          label="Notes"
          hideLabel
          rows={6}
          placeholder="Names, debts, clues…"
          value={textOn(page, notes)}
          onChange={write}
        />
      </div>
    </Section>
  );
}
