import { type Library, read } from "@quantum-sheet/rules";
import { Share2, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { notify } from "../../play/notices.ts";
import {
  addToPack,
  erasePack,
  packFile,
  removeFromPack,
  renamePack,
  type StoredPack,
  switchPack,
} from "../../play/packs.ts";
import { Button, ButtonRow, IconButton } from "../../ui/Button.tsx";
import { SwitchRow } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Callout, List, Row, Section } from "../../ui/layout.tsx";
import { offerFile } from "../files/exporting.ts";
import { needsName } from "../parts/checks.ts";
import { Draft, MAKEABLE } from "./draft.ts";

export const PACK_KINDS: (keyof Library)[] = [
  ...MAKEABLE.map(({ kind }) => kind),
  "tables",
  "recipes",
  "upgrades",
  "terrains",
  "vehicles",
  "ships",
];

export function PackDialog({
  row: { id, on, pack },
  onEdit,
  onClose,
}: {
  row: StoredPack;
  onEdit(draft: Draft): void;
  onClose(): void;
}): ReactNode {
  const [erasing, setErasing] = useState(false);
  async function remove(kind: keyof Library, entry: { id: string; name: string }): Promise<void> {
    if (!(await removeFromPack(id, kind, entry.id))) return;
    notify({
      text: `${entry.name} is out of the pack.`,
      button: { label: "Put it back", run: () => void addToPack({ [kind]: [entry] }, id) },
    });
  }
  return (
    <Dialog title={pack.name} subtitle={pack.credit.slice(0, 300) || undefined} tall onClose={onClose}>
      <TextField label="Pack's name" value={pack.name} check={needsName} onChange={(name) => renamePack(id, name)} />
      <List>
        <SwitchRow
          label="Switched on"
          text="Characters keep what they already have either way."
          on={on}
          onChange={(next) => void switchPack(id, next)}
        />
      </List>
      <ButtonRow>
        <Button small icon={Share2} onClick={() => offerFile(packFile(pack))}>
          Hand it over
        </Button>
        <Button small icon={Trash2} onClick={() => setErasing(true)}>
          Remove the pack
        </Button>
      </ButtonRow>
      {erasing && (
        <Callout tone="bad">
          This cannot be undone. Characters keep their own copies of what they use.
          <Button small look="danger" onClick={() => void erasePack(id)}>
            Remove it for good
          </Button>
        </Callout>
      )}
      {PACK_KINDS.filter((kind) => pack[kind].length > 0).map((kind) => (
        <Section key={kind} title={kind}>
          <List>
            {pack[kind].map((entry) => (
              <Row
                key={entry.id}
                title={entry.name}
                detail={entry.text}
                onClick={
                  MAKEABLE.some((each) => each.kind === kind)
                    ? () => onEdit(read(Draft, { kind, entry, packId: id }))
                    : undefined
                }
              >
                <IconButton label={`Remove ${entry.name}`} icon={Trash2} onClick={() => void remove(kind, entry)} />
              </Row>
            ))}
          </List>
        </Section>
      ))}
    </Dialog>
  );
}
