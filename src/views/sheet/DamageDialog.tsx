import { capital } from "@quantum-sheet/rules/base";
import { takeDamage } from "@quantum-sheet/rules/chapters";
import { DAMAGE_TYPES, ofKind, type Weapon } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { usePreview } from "../../play/preview.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented, Toggle, Toggles } from "../../ui/choices.tsx";
import { Dialog, DialogFoot } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { AmountPad, amountOf } from "../../ui/Pad.tsx";
import { HitToggles, NO_GUARDS } from "../parts/HitToggles.tsx";
import { Consequences } from "../parts/Reasons.tsx";

export function DamageDialog({ onClose }: { onClose(): void }): ReactNode {
  const { character, sheet, act } = usePlaying();
  const [text, setText] = useState("");
  const [marks, setMarks] = useState({ ignoreArmor: false, hazard: false, infected: false });
  const [guards, setGuards] = useState(NO_GUARDS);
  const [critical, setCritical] = useState<Weapon["type"]>();
  const [from, setFrom] = useState<string>();
  const damage = amountOf(text);
  const args = { ...marks, ...guards, critical, from, damage: damage ?? 0 };
  const mark = (name: keyof typeof marks, label: string): ReactNode => (
    <Toggle on={marks[name]} onChange={(on) => setMarks({ ...marks, [name]: on })}>
      {label}
    </Toggle>
  );
  const played = usePreview(takeDamage, args);
  function apply(): void {
    if (damage === undefined) return;
    onClose();
    void act(takeDamage, args);
  }
  return (
    <Dialog
      title="Take a hit"
      subtitle={`Enter the damage before armor. Your armor is ${sheet.armor.value}.`}
      onClose={onClose}
    >
      <Consequences played={played} />
      <AmountPad label="Damage" text={text} onChange={setText} onEnter={apply} />
      <Toggles>
        {mark("ignoreArmor", "Ignore armor")}
        <Toggle on={critical !== undefined} onChange={(on) => setCritical(on ? "slashing" : undefined)}>
          Critical hit
        </Toggle>
        {character.settings.contaminationPoints !== "off" && mark("infected", "Infected, by 3+")}
        {ofKind(sheet.effects, "soak").some(({ effect }) => !effect.when) && mark("hazard", "Not an attack")}
        <Toggle on={from !== undefined} onChange={(on) => setFrom(on ? "" : undefined)}>
          From…
        </Toggle>
        <HitToggles sheet={sheet} guards={guards} onChange={setGuards} />
      </Toggles>
      {critical && (
        <Segmented
          label="Kind of wound"
          options={DAMAGE_TYPES.map((id) => ({ id, label: capital(id) }))}
          value={critical}
          onChange={setCritical}
        />
      )}
      {from !== undefined && <TextField label="From" value={from} onChange={setFrom} />}
      <DialogFoot>
        <Button look="danger" disabled={damage === undefined} onClick={apply}>
          Apply
        </Button>
      </DialogFoot>
    </Dialog>
  );
}
