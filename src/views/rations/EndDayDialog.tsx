import { type DayPlan, endDay, ORDINARY_DAY } from "@quantum-sheet/rules/chapters";
import { recoveryCost } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Toggle, Toggles } from "../../ui/choices.tsx";
import { PreviewDialog } from "../parts/PreviewDialog.tsx";

export function DayToggles({ plan, onChange }: { plan: DayPlan; onChange(plan: DayPlan): void }): ReactNode {
  const { character } = usePlaying();
  const { zone, strain, settings } = character;
  const eats = settings.hunger !== "off";
  const strained = settings.hunger === "strain" && strain > 0;
  const meal = (id: DayPlan["meal"], label: string): ReactNode => (
    <Toggle on={plan.meal === id} onChange={(on) => onChange({ ...plan, meal: on ? id : "rations" })}>
      {label}
    </Toggle>
  );
  const mark = (id: "busy" | "badAir" | "sleepless" | "underground", label: string): ReactNode => (
    <Toggle on={plan[id]} onChange={(on) => onChange({ ...plan, [id]: on })}>
      {label}
    </Toggle>
  );
  return (
    <Toggles>
      {eats && zone === "red" && meal("fed", "Foraged")}
      {eats && meal("hungry", "Go hungry")}
      {mark("sleepless", "No sleep")}
      {character.delve && mark("underground", "Camp underground")}
      {settings.contaminationPoints !== "off" && zone === "red" && mark("badAir", "Bad air")}
      {strained && meal("recover", `Rest all day, eat ${recoveryCost(character)}`)}
      {strained && zone === "safe" && mark("busy", "Too busy to rest")}
    </Toggles>
  );
}

export function EndDayDialog({ meal = "rations", onClose }: { meal?: DayPlan["meal"]; onClose(): void }): ReactNode {
  const { zone, settings } = usePlaying().character;
  const [plan, setPlan] = useState({ ...ORDINARY_DAY, meal });
  const place = settings.hunger === "off" ? [] : [zone === "red" ? "Red Zone" : "Safe Zone"];
  const subtitle = [...place, plan.sleepless ? "no sleep" : "a full night's sleep"].join(" · ");
  return (
    <PreviewDialog procedure={endDay} args={plan} subtitle={subtitle} onClose={onClose}>
      <DayToggles plan={plan} onChange={setPlan} />
    </PreviewDialog>
  );
}
