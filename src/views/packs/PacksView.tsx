import { capital, type Pack, plural, read, refreshCopies, STANDARD_PACKS, sum } from "@quantum-sheet/rules";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { usePreview } from "../../play/preview.ts";
import { useSaving } from "../../play/saving.ts";
import { Button } from "../../ui/Button.tsx";
import { Body, Callout, Empty, List, Row, Section } from "../../ui/layout.tsx";
import { useDraft } from "../../ui/use-draft.ts";
import { Page } from "../app/Page.tsx";
import { UnreadableRow } from "../characters/rows.tsx";
import { ImportControls } from "../files/ImportControls.tsx";
import { blankDraft, Draft, MAKEABLE } from "./draft.ts";
import { EntryDialog } from "./EntryDialog.tsx";
import { PACK_KINDS, PackDialog } from "./PackDialog.tsx";

function size(pack: Pack): string {
  return plural(sum(PACK_KINDS.map((kind) => pack[kind].length)), "entry", "entries");
}

function Packs({ children }: { children?: ReactNode }): ReactNode {
  const { packs, unreadablePacks } = useSaving(({ shelf }) => shelf);
  const [openId, setOpenId] = useState("");
  const [draft, setDraft] = useDraft<Draft | null>(
    "homebrew",
    (kept) => read(Draft, kept),
    () => null,
  );
  const open = packs.get(openId);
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
        {packs.size === 0 && <Empty>None yet. Make something above, or bring in a pack from your Referee.</Empty>}
        <List>
          {[...packs.values()].map(({ id, on, pack }) => (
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
      <Section title="Built in">
        <List>
          {STANDARD_PACKS.map((pack) => (
            <Row key={pack.id} title={pack.name} detail={size(pack)} />
          ))}
        </List>
      </Section>
      {open && <PackDialog row={open} onEdit={setDraft} onClose={() => setOpenId("")} />}
      {draft && <EntryDialog draft={draft} onChange={setDraft} onClose={() => setDraft(null)} />}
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
