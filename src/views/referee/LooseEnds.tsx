import {
  bandOf,
  dyingIn,
  hasNerves,
  isStanding,
  letThemGo,
  settleMortalWounds,
  waveMoraleAway,
} from "@quantum-sheet/rules/chapters";
import type { Group } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { referee, useDeskSays } from "../../play/desk.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TINT } from "../../ui/tones.tsx";
import { Morale } from "./GroupDialog.tsx";
import { OutsideTheOrder } from "./OutsideTheOrder.tsx";

export function Prompt({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <div className={`flex flex-wrap items-center justify-end gap-1.5 rounded-xl py-1.5 pr-1.5 pl-3 ${TINT.warn}`}>
      <p className="grow basis-28 text-[0.9375rem] leading-tight font-semibold">{text}</p>
      <div className="flex flex-wrap justify-end gap-1.5">{children}</div>
    </div>
  );
}

/** What a group is owed. Each stays until it is done or waved away. */
export function LooseEnds({ group }: { group: Group }): ReactNode {
  const { id, name } = group;
  const [checking, setChecking] = useState(false);
  const dying = dyingIn(group).map((each) => each.name);
  const shaken = useDeskSays(
    (desk) => bandOf(desk, group).find((each) => each.moraleDue && hasNerves(each))?.id === id,
  );
  const fleeing = useDeskSays(
    (desk) => bandOf(desk, group).find((each) => each.fleeing && each.creatures.some(isStanding))?.id === id,
  );
  const button = (label: string, onClick: () => unknown): ReactNode => (
    <Button small look="outline" onClick={() => void onClick()}>
      {label}
    </Button>
  );
  return (
    <div className="grid gap-1.5 p-2 pt-0 empty:hidden">
      {dying.length > 0 && (
        <Prompt text={`Dying: ${dying.join(", ")}`}>
          {button("Throw to live", () => referee(settleMortalWounds, { id }))}
          {button("Let die", () => referee(settleMortalWounds, { id, wavedAway: true }, { quiet: true }))}
        </Prompt>
      )}
      {shaken && (
        <Prompt text="Time for Morale.">
          {button("Morale", () => setChecking(true))}
          {button("They fight on", () => referee(waveMoraleAway, { id }, { quiet: true }))}
        </Prompt>
      )}
      {fleeing && (
        <Prompt text="Anyone fighting them gets a free attack.">
          {button("They get away", () => referee(letThemGo, { id }, { quiet: true }))}
        </Prompt>
      )}
      {checking && (
        <OutsideTheOrder>
          <Dialog title={name} onClose={() => setChecking(false)}>
            <Morale id={id} onThrow={() => setChecking(false)} />
          </Dialog>
        </OutsideTheOrder>
      )}
    </div>
  );
}
