import { byId, read } from "@quantum-sheet/rules/base";
import { missingIn, PACK_KINDS, type Pack, type PackKind, type Removal } from "@quantum-sheet/rules/model";
import { Share2, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useLibrary } from "../../play/library.ts";
import { notify } from "../../play/notices.ts";
import {
  packFile,
  putBack,
  putPackBack,
  removeFromPack,
  removePack,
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
import { Unlinked } from "../tables/Unlinked.tsx";
import { Draft, MAKEABLE } from "./draft.ts";

const MOST_MISSING = 8;
const MOST_NAMES = 3;

function namesIn({ entries }: Removal): string {
  const names = entries.slice(0, MOST_NAMES).map(({ entry }) => entry.name);
  return names.join(", ") + (entries.length > MOST_NAMES ? ` and ${entries.length - MOST_NAMES} more` : "");
}

function isRewritten({ entries }: Removal, pack: Pack): boolean {
  return entries.some(({ kind, entry }) => byId<{ id: string }>(pack[kind], entry.id));
}

export function PackDialog({
  row: { id, on, pack },
  onEdit,
  onClose,
}: {
  row: StoredPack;
  onEdit(draft: Draft): void;
  onClose(): void;
}): ReactNode {
  const missing = missingIn(pack, useLibrary());
  async function remove(kind: PackKind, entry: { id: string; name: string }): Promise<void> {
    const removalId = await removeFromPack(id, kind, entry.id);
    if (!removalId) return;
    notify({
      text: `${entry.name} is out of the pack.`,
      button: { label: "Put it back", run: () => void putBack(id, removalId) },
    });
  }
  async function removeWhole(): Promise<void> {
    if (!(await removePack(id))) return;
    onClose();
    notify({ text: `${pack.name} is removed.`, button: { label: "Put it back", run: () => void putPackBack(id) } });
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
        <Button small icon={Trash2} onClick={() => void removeWhole()}>
          Remove the pack
        </Button>
      </ButtonRow>
      {missing.length > 0 && (
        <Callout>
          {missing.slice(0, MOST_MISSING).map((line) => (
            <p key={line}>{line}</p>
          ))}
          {missing.length > MOST_MISSING && <p>And {missing.length - MOST_MISSING} more.</p>}
          <p>The pack still works. What is missing is read out, for you to play by hand.</p>
        </Callout>
      )}
      {on && <Unlinked only={pack.tables.map((table) => table.id)} />}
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
      {pack.removed && pack.removed.length > 0 && (
        <Section title="Removed" aside="never handed over">
          <List>
            {pack.removed.map((removal) => (
              <Row
                key={removal.id}
                title={namesIn(removal)}
                detail={isRewritten(removal, pack) ? "An earlier version" : undefined}
              >
                <Button small aria-label={`Put back ${namesIn(removal)}`} onClick={() => void putBack(id, removal.id)}>
                  Put back
                </Button>
              </Row>
            ))}
          </List>
        </Section>
      )}
    </Dialog>
  );
}
