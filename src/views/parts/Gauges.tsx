import { GAUGES, type GaugeId, setNumber, stepNumber } from "@quantum-sheet/rules";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { NumberField, Stepper } from "../../ui/fields.tsx";

export function GaugeStepper({ gauge, bare }: { gauge: GaugeId; bare?: boolean }): ReactNode {
  const { character, act } = usePlaying();
  const { label, min, max, get } = GAUGES[gauge];
  return (
    <Stepper
      label={label}
      value={get(character)}
      shown={bare ? null : undefined}
      min={min}
      max={max}
      onStep={(by) => void act(stepNumber, { gauge, by }, { quiet: true })}
    />
  );
}

export function GaugeField({ gauge, label = GAUGES[gauge].label }: { gauge: GaugeId; label?: string }): ReactNode {
  const { character, act } = usePlaying();
  const { min, max, get } = GAUGES[gauge];
  return (
    <NumberField
      label={label}
      value={get(character)}
      min={min}
      max={max}
      onChange={(value, { field }) => act(setNumber, { gauge, value }, { field })}
    />
  );
}

export function GaugeEditor({ gauge }: { gauge: GaugeId }): ReactNode {
  return (
    <div className="grid grid-cols-[1fr_auto] items-end gap-2">
      <GaugeField gauge={gauge} />
      <div className="pb-0.5">
        <GaugeStepper gauge={gauge} bare />
      </div>
    </div>
  );
}

interface GaugeDialogProps {
  title: string;
  gauges: GaugeId[];
  onClose(): void;
  children?: ReactNode;
}

/** The Referee outranks the app, so any stored number can be set by hand. */
export function GaugeDialog({ title, gauges, onClose, children }: GaugeDialogProps): ReactNode {
  return (
    <Dialog title={title} subtitle="Changes are saved as you make them." onClose={onClose}>
      {gauges.map((gauge) => (
        <GaugeEditor key={gauge} gauge={gauge} />
      ))}
      {children}
    </Dialog>
  );
}
