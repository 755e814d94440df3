import { type ReactNode, useState } from "react";
import { Dialog } from "../../ui/Dialog.tsx";
import { Empty, List, Row } from "../../ui/layout.tsx";
import { withPack } from "./FeatureRow.tsx";
import { Grouped } from "./Grouped.tsx";
import { SearchField } from "./SearchField.tsx";
import { matching } from "./search.ts";

interface PickerProps<E> {
  title: string;
  entries: readonly E[];
  /** Whether an entry shows before anything is typed. A search reaches them all. */
  listed?(entry: E): boolean;
  /** What an entry stands under, until something is typed. */
  heading?(entry: E): string | undefined;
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
  const { title, entries, listed, heading, onPick, onClose, beside, terms, children } = props;
  const [query, setQuery] = useState("");
  const found = matching(listed && !query.trim() ? entries.filter(listed) : entries, query);
  function pick(entry: E): void {
    onClose();
    onPick(entry);
  }
  return (
    <Dialog title={title} tall={entries.length > 8} onClose={onClose}>
      {entries.length > 8 && (
        <SearchField value={query} onChange={setQuery} onEnter={() => found[0] && pick(found[0])} />
      )}
      {terms}
      {query === "" && children}
      {found.length === 0 && <Empty>Nothing by that name.</Empty>}
      <Grouped
        entries={found.map((entry) => ({ entry, group: query.trim() ? undefined : heading?.(entry) }))}
        list={(some) => (
          <List>
            {some.map(({ entry }) => (
              <Row key={entry.id} title={entry.name} detail={withPack(entry)} onClick={() => pick(entry)}>
                {beside?.(entry)}
              </Row>
            ))}
          </List>
        )}
      />
    </Dialog>
  );
}
