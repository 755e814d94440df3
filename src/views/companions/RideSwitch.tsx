import { editCompanion } from "@quantum-sheet/rules/chapters";
import { type Creature, keepOf } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { SwitchRow } from "../../ui/choices.tsx";

export function RideSwitch({ mount: { id, name, ridden = false, statBlock } }: { mount: Creature }): ReactNode {
  const { act } = usePlaying();
  return (
    <SwitchRow
      label={`Ride ${name}`}
      text={`${keepOf(statBlock).dailyKm} km a day, whatever you wear or carry.`}
      on={ridden}
      onChange={(ridden) => void act(editCompanion, { id, ridden }, { quiet: true })}
    />
  );
}
