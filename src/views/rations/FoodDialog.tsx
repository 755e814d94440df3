import { changeSettings, overrule } from "@quantum-sheet/rules/chapters";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { SwitchRow } from "../../ui/choices.tsx";
import { List } from "../../ui/layout.tsx";
import { GaugeDialog } from "../parts/Gauges.tsx";
import { Reasons } from "../parts/Reasons.tsx";

const COOK = "A Cook in the party";

export function SmallSwitch(): ReactNode {
  const { character, act } = usePlaying();
  return (
    <SwitchRow
      label="Small"
      text="A child or a small species eats 1 Ration, not 2."
      on={character.small}
      onChange={(small) => void act(overrule, { small }, { quiet: true })}
    />
  );
}

export function FoodDialog({ onClose }: { onClose(): void }): ReactNode {
  const { character, sheet, act } = usePlaying();
  return (
    <GaugeDialog title="Food" gauges={["rations"]} onClose={onClose}>
      <Reasons derived={sheet.dailyNeed} total="Rations a day in a Red Zone" />
      <List>
        <SmallSwitch />
        <SwitchRow
          label={COOK}
          text="Each Ration is worth two. A Cook who is seated in your party counts already, and so do you if you are one."
          on={character.settings.cook}
          onChange={(cook) => void act(changeSettings, { label: COOK, changes: { cook } }, { quiet: true })}
        />
      </List>
    </GaugeDialog>
  );
}
