import { changeSettings, overrule, storeRations } from "@quantum-sheet/rules/chapters";
import { ownRations } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { SwitchRow } from "../../ui/choices.tsx";
import { NumberField } from "../../ui/fields.tsx";
import { List, Row } from "../../ui/layout.tsx";
import { NewPlaceDialog } from "../inventory/MoveDialogs.tsx";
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

function StoreDialog({ onDone, onClose }: { onDone(): void; onClose(): void }): ReactNode {
  const { character, act } = usePlaying();
  const most = ownRations(character);
  const [by, setBy] = useState(most);
  return (
    <NewPlaceDialog
      title="Where do the Rations go?"
      subtitle="In a vehicle they still feed you. Anywhere else, they wait to be fetched."
      onPut={(place) => {
        onDone();
        void act(storeRations, { place, by });
      }}
      onClose={onClose}
    >
      <NumberField label="How many" min={1} max={most} value={by} onChange={setBy} />
    </NewPlaceDialog>
  );
}

export function FoodDialog({ onClose }: { onClose(): void }): ReactNode {
  const { character, sheet, act } = usePlaying();
  const [storing, setStoring] = useState(false);
  return (
    <GaugeDialog title="Food" gauges={["rations"]} onClose={onClose}>
      <Reasons derived={sheet.dailyNeed} total="Rations a day in a Red Zone" />
      <List>
        {ownRations(character) > 0 && (
          <Row
            title="Somewhere else"
            detail="Put Rations in a vehicle, or a place that you name."
            onClick={() => setStoring(true)}
          />
        )}
        <SmallSwitch />
        <SwitchRow
          label={COOK}
          text="Each Ration is worth two. A Cook who is seated in your party counts already, and so do you if you are one."
          on={character.settings.cook}
          onChange={(cook) => void act(changeSettings, { label: COOK, changes: { cook } }, { quiet: true })}
        />
      </List>
      {storing && <StoreDialog onDone={onClose} onClose={() => setStoring(false)} />}
    </GaugeDialog>
  );
}
