import { passHour, receiveHealing, takeBreak } from "@quantum-sheet/rules";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented, Toggle, Toggles } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { List, Row } from "../../ui/layout.tsx";
import { AmountPad, amountOf } from "../../ui/Pad.tsx";
import type { Opener } from "./SheetDialogs.tsx";

export function RestDialog({ open, onClose }: { open: Opener; onClose(): void }): ReactNode {
  const { act } = usePlaying();
  return (
    <Dialog title="Rest" onClose={onClose}>
      <List>
        <Row
          title="Ten-minute break"
          detail="All of your Endurance comes back."
          onClick={() => {
            onClose();
            void act(takeBreak, {});
          }}
        />
        <Row
          title="An hour passes"
          detail="A break, and an hour off anything that wears off."
          onClick={() => {
            onClose();
            void act(passHour, {});
          }}
        />
        <Row
          title="A night's sleep"
          detail="Ends the day: you eat, and regain 1 Lifeblood."
          onClick={() => open({ name: "night" })}
        />
        <Row
          title="Several days pass"
          detail="Each with its meal and its sleep."
          onClick={() => open({ name: "days" })}
        />
        <Row title="Healing" detail="From medicine or magic." onClick={() => open({ name: "heal" })} />
      </List>
    </Dialog>
  );
}

const POOLS = [
  { id: "lifeblood", label: "Lifeblood" },
  { id: "endurance", label: "Endurance" },
] as const;

export function HealDialog({ onClose }: { onClose(): void }): ReactNode {
  const { sheet, act } = usePlaying();
  const [ancient, setAncient] = useState(false);
  const [pool, setPool] = useState<"lifeblood" | "endurance">("lifeblood");
  const [text, setText] = useState("");
  const amount = amountOf(text);
  function apply(): void {
    if (amount === undefined) return;
    onClose();
    void act(receiveHealing, { pool, amount, ancient });
  }
  return (
    <Dialog title="Healing" subtitle="It never takes you past your maximum." onClose={onClose}>
      <Segmented label="What heals" options={POOLS} value={pool} onChange={setPool} />
      <AmountPad label="Points" text={text} onChange={setText} onEnter={apply} />
      {sheet.genotype === "mutant" && (
        <Toggles>
          <Toggle on={ancient} onChange={setAncient}>
            Ancient medicine
          </Toggle>
        </Toggles>
      )}
      <Button look="primary" disabled={amount === undefined} onClick={apply}>
        Apply
      </Button>
    </Dialog>
  );
}
