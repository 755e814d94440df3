import type { CombatantSheet } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { Toggle, Toggles } from "../../ui/choices.tsx";
import { AmountPad, amountOf } from "../../ui/Pad.tsx";
import { HitToggles, NO_GUARDS } from "./HitToggles.tsx";

type Hit = typeof NO_GUARDS & { damage: number; ignoreArmor: boolean };

/** Damage typed in for a companion, or for a creature on the Referee's desk. */
export function CreatureHit({ sheet, onApply }: { sheet: CombatantSheet; onApply(hit: Hit): void }): ReactNode {
  const [text, setText] = useState("");
  const [ignoreArmor, setIgnoreArmor] = useState(false);
  const [guards, setGuards] = useState(NO_GUARDS);
  const damage = amountOf(text);
  function apply(): void {
    if (damage !== undefined) onApply({ damage, ignoreArmor, ...guards });
  }
  return (
    <>
      <AmountPad label="Damage" text={text} onChange={setText} onEnter={apply} />
      <Toggles>
        <Toggle on={ignoreArmor} onChange={setIgnoreArmor}>
          Ignore armor
        </Toggle>
        <HitToggles sheet={sheet} guards={guards} onChange={setGuards} />
      </Toggles>
      <Button look="danger" disabled={damage === undefined} onClick={apply}>
        Apply
      </Button>
    </>
  );
}
