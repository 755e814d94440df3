import { LIMITS } from "@quantum-sheet/rules/base";
import { Trash2 } from "lucide-react";
import { createContext, type ReactNode, use, useEffect, useState } from "react";
import * as v from "valibot";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog, DialogFoot } from "../../ui/Dialog.tsx";
import { List, Row, Section, TextButton } from "../../ui/layout.tsx";
import { useDraft } from "../../ui/use-draft.ts";

/** Set inside a form that is kept as a draft, so that a half-made member is kept with it. */
export const DraftName = createContext<string | undefined>(undefined);

interface ListEditorProps<T> {
  title: string;
  /** The button that starts a new one. */
  add: string;
  entries: readonly T[];
  most?: number;
  blank: T;
  /** Checks a half-made member that was kept. */
  schema: v.GenericSchema<unknown, T>;
  describe(entry: T): string;
  form(draft: T, setDraft: (next: T) => void): ReactNode;
  onChange(entries: T[]): void;
}

/** A short list whose members are each edited in a dialog. */
export function ListEditor<T>({
  title,
  add,
  entries,
  most = LIMITS.list,
  blank,
  schema,
  describe,
  form,
  onChange,
}: ListEditorProps<T>): ReactNode {
  const within = use(DraftName);
  const name = within && `${within}/${title}`;
  const [editing, setEditing] = useDraft<{ at: number; draft: T } | undefined>(
    name,
    (kept) => {
      const { at, draft } = v.parse(v.object({ at: v.number(), draft: v.unknown() }), kept);
      return { at, draft: v.parse(schema, draft) };
    },
    () => undefined,
  );
  // A dialog that opened together with the one around it would lie underneath.
  const [mounted, setMounted] = useState(false);
  useEffect(() => setMounted(true), []);
  function keep({ at, draft }: { at: number; draft: T }): void {
    onChange([...entries.slice(0, at), draft, ...entries.slice(at + 1)]);
    setEditing(undefined);
  }
  return (
    <Section
      title={title}
      aside={
        entries.length < most && (
          <TextButton onClick={() => setEditing({ at: entries.length, draft: blank })}>{add}</TextButton>
        )
      }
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
      {editing && mounted && (
        <Dialog title={title} subtitle={describe(editing.draft)} tall onClose={() => setEditing(undefined)}>
          <DraftName value={name}>{form(editing.draft, (draft) => setEditing({ ...editing, draft }))}</DraftName>
          <DialogFoot>
            <Button look="primary" onClick={() => keep(editing)}>
              Keep it
            </Button>
          </DialogFoot>
        </Dialog>
      )}
    </Section>
  );
}
