import { editMember, markCreature, woundCreature } from "@quantum-sheet/rules/chapters";
import type { Creature, Member } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { referee } from "../../play/desk.ts";
import { useLibrary } from "../../play/library.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented, SwitchRow, Toggle, Toggles } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { FieldRow, NumberField } from "../../ui/fields.tsx";
import { List, Row } from "../../ui/layout.tsx";
import { AmountPad, amountOf } from "../../ui/Pad.tsx";
import { Picker } from "../parts/Picker.tsx";
import { AttackButtons } from "./GroupCard.tsx";
import { RobotControls } from "./RobotControls.tsx";

interface Props {
  creature: Creature;
  member: Member;
  onClose(): void;
}

function Wounding({ creature, member: { id }, onClose }: Props): ReactNode {
  const [text, setText] = useState("");
  const [marks, setMarks] = useState({ ignoreArmor: false, silverOrMagic: false, electrical: false });
  const damage = amountOf(text);
  const mark = (name: keyof typeof marks, label: string): ReactNode => (
    <Toggle on={marks[name]} onChange={(on) => setMarks({ ...marks, [name]: on })}>
      {label}
    </Toggle>
  );
  function apply(): void {
    if (damage === undefined) return;
    onClose();
    void referee(woundCreature, { id, damage, ...marks });
  }
  return (
    <>
      <AmountPad label="Damage" text={text} onChange={setText} onEnter={apply} />
      <Toggles>
        {mark("ignoreArmor", "Ignore armor")}
        {creature.specials.includes("incorporeal") && mark("silverOrMagic", "Silver or magic")}
        {creature.robot && mark("electrical", "Ion or electrical")}
      </Toggles>
      <Button look="danger" disabled={damage === undefined} onClick={apply}>
        Apply
      </Button>
    </>
  );
}

function State({ creature, member: { id, conditions, endurance, lifeblood, dead } }: Props): ReactNode {
  const known = useLibrary().conditions;
  const [picking, setPicking] = useState(false);
  const mark = (ref: string, on: boolean): void => void referee(markCreature, { id, ref, on }, { quiet: true });
  return (
    <>
      <FieldRow>
        {!creature.robot && (
          <NumberField
            label="Endurance"
            max={9999}
            value={endurance}
            onChange={(value, { field }) => referee(editMember, { id, endurance: value }, { field })}
          />
        )}
        <NumberField
          label={creature.robot ? "Hits" : "Lifeblood"}
          max={9999}
          value={lifeblood}
          onChange={(value, { field }) => referee(editMember, { id, lifeblood: value }, { field })}
        />
      </FieldRow>
      <List>
        <SwitchRow
          label={creature.robot ? "Destroyed" : "Dead"}
          on={dead}
          onChange={(on) => void referee(editMember, { id, dead: on }, { quiet: true })}
        />
        {conditions.map(({ ref }) => (
          <SwitchRow
            key={ref}
            label={known.find((entry) => entry.id === ref)?.name ?? ref}
            on
            onChange={() => mark(ref, false)}
          />
        ))}
        <Row title="Add a condition" detail={creature.robot && "An EMP stuns it."} onClick={() => setPicking(true)} />
      </List>
      <p className="eyebrow">This one attacks alone</p>
      <Toggles>
        <AttackButtons id={id} creature={creature} />
      </Toggles>
      {picking && (
        <Picker
          title="Add a condition"
          entries={known.filter((entry) => !entry.derived && !entry.meal)}
          onPick={(entry) => mark(entry.id, true)}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}

const PANES = [
  { id: "hit", label: "Hit it", View: Wounding },
  { id: "state", label: "State", View: State },
  { id: "robot", label: "Robot", View: RobotControls },
];

export function MemberDialog(props: Props): ReactNode {
  const { creature, member, onClose } = props;
  const [pane, setPane] = useState("hit");
  const View = PANES.find(({ id }) => id === pane)?.View ?? Wounding;
  return (
    <Dialog title={member.name} subtitle={`Armor ${creature.armor}`} onClose={onClose}>
      <Segmented
        label="What to do"
        options={PANES.filter(({ id }) => id !== "robot" || creature.robot)}
        value={pane}
        onChange={setPane}
      />
      <View {...props} />
    </Dialog>
  );
}
