import { capital, plural, read, sum } from "@quantum-sheet/rules/base";
import { refreshCopies } from "@quantum-sheet/rules/chapters";
import { STANDARD_PACKS } from "@quantum-sheet/rules/content";
import { PACK_KINDS, type Pack } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { putPackBack } from "../../play/packs.ts";
import { usePreview } from "../../play/preview.ts";
import { useSaving } from "../../play/saving.ts";
import { Button } from "../../ui/Button.tsx";
import { Body, Callout, Empty, List, Row, Section } from "../../ui/layout.tsx";
import { useReopenHere } from "../../ui/open-form.ts";
import { discardDrafts, useDraft } from "../../ui/use-draft.ts";
import { Page } from "../app/Page.tsx";
import { UnreadableRow } from "../characters/rows.tsx";
import { ImportControls } from "../files/ImportControls.tsx";
import { blankDraft, Draft, HOMEBREW, MAKEABLE } from "./draft.ts";
import { EntryDialog } from "./EntryDialog.tsx";
import { PackDialog } from "./PackDialog.tsx";

function size(pack: Pack): string {
  return plural(sum(PACK_KINDS.map((kind) => pack[kind].length)), "entry", "entries");
}

function Packs({ children }: { children?: ReactNode }): ReactNode {
  const { packs, unreadablePacks } = useSaving(({ snapshot }) => snapshot);
  const [openId, setOpenId] = useState("");
  const [draft, setDraft] = useDraft<Draft | undefined>(
    HOMEBREW,
    (kept) => read(Draft, kept),
    () => undefined,
  );
  useReopenHere(draft !== undefined);
  const inUse = [...packs.values()].filter(({ pack }) => !pack.erased);
  const removed = [...packs.values()].filter(({ pack }) => pack.erased);
  const open = inUse.find(({ id }) => id === openId);
  function closeForm(): void {
    setDraft(undefined);
    discardDrafts(HOMEBREW);
  }
  return (
    <Body>
      {children}
      <Section title="Make your own">
        <div className="grid grid-cols-[repeat(auto-fit,minmax(6.5rem,1fr))] gap-1.5">
          {MAKEABLE.map((each) => (
            <Button key={each.kind} onClick={() => setDraft(blankDraft(each))}>
              {capital(each.noun)}
            </Button>
          ))}
        </div>
      </Section>
      <Section title="Your table's packs">
        {inUse.length + unreadablePacks.size === 0 && (
          <Empty>None yet. Make something above, or bring in a pack from your Referee.</Empty>
        )}
        <List>
          {inUse.map(({ id, on, pack }) => (
            <Row
              key={id}
              title={pack.name}
              detail={`${size(pack)} · ${on ? "on" : "off"}`}
              onClick={() => setOpenId(id)}
            />
          ))}
          {[...unreadablePacks.values()].map((record) => (
            <UnreadableRow key={record.id} record={record} />
          ))}
        </List>
        <ImportControls />
      </Section>
      {removed.length > 0 && (
        <Section title="Removed packs">
          <List>
            {removed.map(({ id, pack }) => (
              <Row key={id} title={pack.name} detail={size(pack)}>
                <Button small aria-label={`Put back ${pack.name}`} onClick={() => void putPackBack(id)}>
                  Put back
                </Button>
              </Row>
            ))}
          </List>
        </Section>
      )}
      <Section title="Built in">
        <List>
          {STANDARD_PACKS.map((pack) => (
            <Row key={pack.id} title={pack.name} detail={size(pack)} />
          ))}
        </List>
      </Section>
      {open && <PackDialog row={open} onEdit={setDraft} onClose={() => setOpenId("")} />}
      {draft && <EntryDialog draft={draft} onChange={setDraft} onClose={closeForm} />}
    </Body>
  );
}

export function PacksView(): ReactNode {
  const { character, act } = usePlaying();
  const outdated = usePreview(refreshCopies, {}).notes.length;
  return (
    <Packs>
      <h2 className="font-display text-2xl">Homebrew and packs</h2>
      {outdated > 0 && (
        <Callout>
          The packs have other versions of {plural(outdated, "thing")} that {character.name} carries.
          <Button small look="outline" onClick={() => void act(refreshCopies, {})}>
            Take the packs' versions
          </Button>
        </Callout>
      )}
    </Packs>
  );
}

/** For a Referee, who may have no character. */
export function PacksScreen(): ReactNode {
  return (
    <Page title="Homebrew and packs" back="/referee/tables">
      <Packs />
    </Page>
  );
}
