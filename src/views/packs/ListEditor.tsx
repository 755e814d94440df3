import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { List, Row, Section, TextButton } from "../../ui/layout.tsx";

interface ListEditorProps<T> {
  title: string;
  /** The button that starts a new one. */
  add: string;
  entries: readonly T[];
  blank: T;
  describe(entry: T): string;
  form(draft: T, setDraft: (next: T) => void): ReactNode;
  onChange(entries: T[]): void;
}

/** A short list whose members are each edited in a dialog. */
export function ListEditor<T>({ title, add, entries, blank, describe, form, onChange }: ListEditorProps<T>): ReactNode {
  const [editing, setEditing] = useState<{ at: number; draft: T }>();
  function keep({ at, draft }: { at: number; draft: T }): void {
    onChange([...entries.slice(0, at), draft, ...entries.slice(at + 1)]);
    setEditing(undefined);
  }
  return (
    <Section
      title={title}
      aside={<TextButton onClick={() => setEditing({ at: entries.length, draft: blank })}>{add}</TextButton>}
    >
      <List>
        {entries.map((entry, at) => (
          <Row
            key={at}
            title={<span className="text-[0.9375rem]">{describe(entry)}</span>}
            onClick={() => setEditing({ at, draft: entry })}
          >
            <IconButton
              label={`Remove: ${describe(entry)}`}
              icon={Trash2}
              onClick={() => onChange(entries.filter((_, index) => index !== at))}
            />
          </Row>
        ))}
      </List>
      {editing && (
        <Dialog title={title} subtitle={describe(editing.draft)} tall onClose={() => setEditing(undefined)}>
          {form(editing.draft, (draft) => setEditing({ ...editing, draft }))}
          <Button look="primary" onClick={() => keep(editing)}>
            Keep it
          </Button>
        </Dialog>
      )}
    </Section>
  );
}
