import { plural } from "@quantum-sheet/rules";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "wouter";
import { textBehind } from "../../party/codes.ts";
import { askForPersistence } from "../../platform/persistence.ts";
import { type Arrival, inspect, type Resolution, takeIn } from "../../play/import.ts";
import { notify, reasonOf } from "../../play/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextArea } from "../../ui/fields.tsx";
import { Callout } from "../../ui/layout.tsx";
import { useTextDraft } from "../../ui/use-draft.ts";
import { pathTo } from "../app/routes.ts";
import { ClashDialog } from "./ClashDialog.tsx";

/** With no file, it asks for pasted text. `onEnd` gets the reason if the file was refused. */
export function ImportFlow({ file, onEnd }: { file?: File | string; onEnd(refusal?: string): void }): ReactNode {
  const [, navigate] = useLocation();
  const [pasted, setPasted] = useTextDraft("paste");
  const [refusal, setRefusal] = useState<string>();
  const [arrival, setArrival] = useState<Arrival>();

  async function finish(read: Arrival, resolutions: Record<string, Resolution>): Promise<void> {
    onEnd();
    const ids = await takeIn(read, resolutions);
    if (!ids) return;
    setPasted(undefined);
    askForPersistence();
    const { characters, packs } = read.incoming;
    const [only] = ids;
    const newPacks = packs.filter(({ pack }) => resolutions[`pack/${pack.id}`] !== "skip").length;
    if (only && characters.length === 1 && !characters[0]?.deletedAt) navigate(pathTo(only));
    else notify({ text: `Brought in ${plural(ids.length, "character")} and ${plural(newPacks, "pack")}.` });
  }

  async function begin(source: File | string): Promise<void> {
    try {
      const read = await inspect(typeof source === "string" ? await textBehind(source) : source);
      if (read.clashes.length + read.incoming.leftOut.length > 0) setArrival(read);
      else await finish(read, {});
    } catch (error) {
      (file ? onEnd : setRefusal)(reasonOf(error));
    }
  }

  const readFile = useEffectEvent(() => file && begin(file));
  useEffect(() => void readFile(), []);

  if (arrival)
    return (
      <ClashDialog
        arrival={arrival}
        onResolve={(resolutions) => void finish(arrival, resolutions)}
        onClose={() => onEnd()}
      />
    );
  if (file) return null;
  return (
    <Dialog
      title="Paste"
      subtitle="A character, a backup or a pack that was copied as text."
      tall
      onClose={() => onEnd()}
    >
      <TextArea label="Copied text" rows={6} value={pasted} onChange={setPasted} />
      {refusal && (
        <Callout tone="bad" alert>
          {refusal}
        </Callout>
      )}
      <Button look="primary" onClick={() => void begin(pasted)}>
        Bring it in
      </Button>
    </Dialog>
  );
}
