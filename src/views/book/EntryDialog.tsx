import { addCreatures, rollOnTable } from "@quantum-sheet/rules/chapters";
import { entryFor, makeBook } from "@quantum-sheet/rules/content";
import { Dices } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useRoute } from "wouter";
import { referee } from "../../play/desk.ts";
import { useLibrary } from "../../play/library.ts";
import { useSaving } from "../../play/saving.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog, DialogFoot } from "../../ui/Dialog.tsx";
import { Lines } from "../../ui/Lines.tsx";
import { Hint } from "../../ui/layout.tsx";
import { useLookUp } from "./look-up.ts";

export function EntryDialog({ label }: { label: string }): ReactNode {
  const [, route] = useRoute("/c/:id/:screen");
  const character = useSaving(({ snapshot }) => snapshot.characters.get(route?.id ?? "")?.character);
  const library = useLibrary();
  const entry = useMemo(() => entryFor(makeBook(library, character), label), [library, character, label]);
  const close = (): void => useLookUp.setState({ label: undefined });
  if (!entry) {
    return (
      <Dialog title={label} onClose={close}>
        <Hint>The rule book has no entry by this name. It belongs to this one throw.</Hint>
      </Dialog>
    );
  }
  const { name, kind, source, text, facts, table, creature } = entry;
  return (
    <Dialog title={name} subtitle={`${kind} · ${source}`} onClose={close}>
      {text && (
        <p dir="auto" className="leading-snug">
          {text}
        </p>
      )}
      <Lines lines={facts} />
      {table && (
        <DialogFoot>
          <Button
            look="primary"
            icon={Dices}
            onClick={() => void referee(rollOnTable, { id: table }, { preset: library.preset })}
          >
            Roll on it
          </Button>
        </DialogFoot>
      )}
      {creature && (
        <Button onClick={() => void referee(addCreatures, { ref: creature, count: 1 })}>
          Add one to the encounter
        </Button>
      )}
    </Dialog>
  );
}
