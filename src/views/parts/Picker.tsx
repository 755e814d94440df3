import { type ReactNode, useState } from "react";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Empty, List, Row } from "../../ui/layout.tsx";
import { withPack } from "./FeatureRow.tsx";

export function matching<E extends { name: string }>(entries: readonly E[], query: string): E[] {
  const words = query.toLowerCase().split(/\s+/);
  return entries.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
}

interface PickerProps<E> {
  title: string;
  entries: readonly E[];
  onPick(entry: E): void;
  onClose(): void;
  /** A second way to take an entry. */
  beside?(entry: E): ReactNode;
  /** Applies to whatever is picked, so it stays during a search, which hides the children. */
  terms?: ReactNode;
  children?: ReactNode;
}

/** A searchable list of content. Picking closes it. */
export function Picker<E extends { id: string; name: string; text: string; pack: string }>(
  props: PickerProps<E>,
): ReactNode {
  const { title, entries, onPick, onClose, beside, terms, children } = props;
  const [query, setQuery] = useState("");
  const found = matching(entries, query);
  return (
    <Dialog title={title} tall={entries.length > 8} onClose={onClose}>
      {entries.length > 8 && <TextField label="Search" type="search" value={query} onChange={setQuery} />}
      {terms}
      {query === "" && children}
      {found.length === 0 && <Empty>Nothing by that name.</Empty>}
      <List>
        {found.map((entry) => (
          <Row
            key={entry.id}
            title={entry.name}
            detail={withPack(entry)}
            onClick={() => {
              onClose();
              onPick(entry);
            }}
          >
            {beside?.(entry)}
          </Row>
        ))}
      </List>
    </Dialog>
  );
}
