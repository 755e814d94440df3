import { byId, read } from "@quantum-sheet/rules/base";
import { statLine } from "@quantum-sheet/rules/chapters";
import { MOST_IN_A_GROUP, type StatBlock, suits } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { useLibrary } from "../../play/library.ts";
import { List, Row } from "../../ui/layout.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { discardDrafts, useDraft } from "../../ui/use-draft.ts";
import { blankDraft, Draft, HOMEBREW, NEW_CREATURE } from "../packs/draft.ts";
import { CountRow } from "../parts/CountRow.tsx";
import { Picker } from "../parts/Picker.tsx";
import { PasteCreatures } from "../tables/PasteCreatures.tsx";

const EntryDialog = onDemand(async () => (await import("../packs/EntryDialog.tsx")).EntryDialog);

const DRAFT = "new-creature";

interface Props {
  onPick(statBlock: StatBlock, count: number): void;
  onClose(): void;
}

/** A creature that is made here goes into the Referee's own pack too. */
export function CreaturePicker({ onPick, onClose }: Props): ReactNode {
  const [count, setCount] = useState(1);
  const { creatures, preset } = useLibrary();
  const [draft, setDraft] = useDraft<Draft | undefined>(
    DRAFT,
    (kept) => read(Draft, kept),
    () => undefined,
  );
  const [pasting, setPasting] = useState(false);
  if (pasting) return <PasteCreatures onClose={() => setPasting(false)} />;
  if (draft?.kind === "creatures")
    return (
      <EntryDialog
        draft={draft}
        onChange={setDraft}
        onClose={() => {
          setDraft(undefined);
          discardDrafts(`${HOMEBREW}/${draft.entry.id}`);
          onClose();
        }}
        onTake={() => onPick(draft.entry, count)}
      />
    );
  return (
    <Picker
      title="Add creatures"
      entries={creatures.map((creature) => ({ ...creature, text: statLine(creature) }))}
      listed={(creature) => suits(creature, preset)}
      onPick={(entry) => onPick(byId(creatures, entry.id) ?? entry, count)}
      onClose={onClose}
      terms={
        <List>
          <CountRow title="How many" value={count} min={1} max={MOST_IN_A_GROUP} onChange={setCount} />
          <Row title="Make a new creature" onClick={() => setDraft(blankDraft(NEW_CREATURE))} />
          <Row title="Paste creatures" onClick={() => setPasting(true)} />
        </List>
      }
    />
  );
}
