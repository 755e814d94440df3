import { editCompanion } from "@quantum-sheet/rules/chapters";
import { type Creature, keepOf } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { perform } from "../../play/actions.ts";
import { SwitchRow } from "../../ui/choices.tsx";

interface Props {
  mount: Creature;
  /** The id of its owner, who is on this phone. */
  rider: string;
  label?: string;
}

export function RideSwitch({ mount, rider, label }: Props): ReactNode {
  const { id, name, ridden = false, statBlock } = mount;
  return (
    <SwitchRow
      label={label ?? `Ride ${name}`}
      text={`${keepOf(statBlock).dailyKm} km a day, whatever you wear or carry.`}
      on={ridden}
      onChange={(ridden) => void perform(rider, editCompanion, { id, ridden }, { quiet: true })}
    />
  );
}
