import { plural } from "@quantum-sheet/rules";
import { type ReactNode, useState } from "react";
import type { Arrival, Clash, Resolution } from "../../play/import.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Lines } from "../../ui/Lines.tsx";
import { Callout, Hint, Section } from "../../ui/layout.tsx";

const RESOLUTIONS = [
  { id: "both", label: "Keep both" },
  { id: "replace", label: "Replace" },
  { id: "skip", label: "Skip" },
] as const;

function Differences({ clash }: { clash: Clash }): ReactNode {
  return clash.differences.length > 0 ? <Lines lines={clash.differences} /> : <Hint>Nothing differs.</Hint>;
}

interface ClashDialogProps {
  arrival: Arrival;
  onResolve(resolutions: Record<string, Resolution>): void;
  onClose(): void;
}

export function ClashDialog({ arrival: { clashes, incoming }, onResolve, onClose }: ClashDialogProps): ReactNode {
  const [chosen, setChosen] = useState<Record<string, Resolution>>(() =>
    Object.fromEntries(clashes.map(({ key, differences }) => [key, differences.length > 0 ? "both" : "skip"])),
  );
  const total = incoming.characters.length + incoming.packs.length;
  const [only] = clashes;
  const subtitle = "Each line reads: on this phone → in the file. Replacing can be undone.";

  if (only && total === 1 && incoming.leftOut.length === 0) {
    return (
      <Dialog title={`${only.name} is already here`} subtitle={subtitle} onClose={onClose}>
        <Differences clash={only} />
        <ButtonRow>
          <Button look="primary" onClick={() => onResolve({ [only.key]: "both" })}>
            Keep both
          </Button>
          <Button onClick={() => onResolve({ [only.key]: "replace" })}>Replace</Button>
        </ButtonRow>
      </Dialog>
    );
  }
  return (
    <Dialog
      title={`${total - clashes.length} new, ${clashes.length} already here`}
      subtitle={only && subtitle}
      onClose={onClose}
    >
      {incoming.leftOut.length > 0 && (
        <Callout>
          {plural(incoming.leftOut.length, "record")} in this file cannot be read, and will stay only in the file.
          <Lines compact lines={incoming.leftOut.map((text) => ({ text }))} />
        </Callout>
      )}
      {clashes.map((clash) => (
        <Section key={clash.key} title={clash.name}>
          <Differences clash={clash} />
          <Segmented
            label={clash.name}
            options={RESOLUTIONS}
            value={chosen[clash.key]}
            onChange={(resolution) => setChosen({ ...chosen, [clash.key]: resolution })}
          />
        </Section>
      ))}
      <Button look="primary" onClick={() => onResolve(chosen)}>
        Apply
      </Button>
    </Dialog>
  );
}
