import { type DayPlan, endDay, ORDINARY_DAY } from "@quantum-sheet/rules/chapters";
import type { Character, Settings } from "@quantum-sheet/rules/model";
import { recoveryCost, type Sheet } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Toggle, Toggles } from "../../ui/choices.tsx";
import { PreviewDialog } from "../parts/PreviewDialog.tsx";

interface DayTogglesProps {
  plan: DayPlan;
  settings: Settings;
  /** Someone is in a Red Zone, or underground. */
  red: boolean;
  below: boolean;
  onChange(plan: DayPlan): void;
  children?: ReactNode;
}

/** What is the same for all who spend the day together. */
export function DayToggles({ plan, settings, red, below, onChange, children }: DayTogglesProps): ReactNode {
  const mark = (id: "badAir" | "sleepless" | "underground", label: string): ReactNode => (
    <Toggle on={plan[id]} onChange={(on) => onChange({ ...plan, [id]: on })}>
      {label}
    </Toggle>
  );
  return (
    <Toggles>
      {settings.hunger !== "off" && red && (
        <Toggle on={plan.meal === "fed"} onChange={(on) => onChange({ ...plan, meal: on ? "fed" : "rations" })}>
          Foraged
        </Toggle>
      )}
      {mark("sleepless", "No sleep")}
      {below && mark("underground", "Camp underground")}
      {settings.contaminationPoints !== "off" && red && mark("badAir", "Bad air")}
      {children}
    </Toggles>
  );
}

type OwnDay = Pick<DayPlan, "meal" | "busy">;

interface OwnDayTogglesProps {
  character: Character;
  sheet: Sheet;
  plan: OwnDay;
  onChange(plan: OwnDay): void;
}

/** What each decides for themselves. */
export function OwnDayToggles({ character, sheet, plan, onChange }: OwnDayTogglesProps): ReactNode {
  const { zone, strain, settings } = character;
  const strained = settings.hunger === "strain" && strain > 0;
  const meal = (id: DayPlan["meal"], label: string): ReactNode => (
    <Toggle on={plan.meal === id} onChange={(on) => onChange({ ...plan, meal: on ? id : "rations" })}>
      {label}
    </Toggle>
  );
  return (
    <>
      {settings.hunger !== "off" && meal("hungry", "Go hungry")}
      {strained && meal("recover", `Rest all day, eat ${recoveryCost(sheet)}`)}
      {strained && zone === "safe" && (
        <Toggle on={plan.busy} onChange={(busy) => onChange({ ...plan, busy })}>
          Too busy to rest
        </Toggle>
      )}
    </>
  );
}

export function EndDayDialog({ meal = "rations", onClose }: { meal?: DayPlan["meal"]; onClose(): void }): ReactNode {
  const { character, sheet } = usePlaying();
  const { zone, settings, delve } = character;
  const [plan, setPlan] = useState({ ...ORDINARY_DAY, meal });
  const place = settings.hunger === "off" ? [] : [zone === "red" ? "Red Zone" : "Safe Zone"];
  const subtitle = [...place, plan.sleepless ? "no sleep" : "a full night's sleep"].join(" · ");
  return (
    <PreviewDialog procedure={endDay} args={plan} subtitle={subtitle} onClose={onClose}>
      <DayToggles plan={plan} settings={settings} red={zone === "red"} below={delve !== undefined} onChange={setPlan}>
        <OwnDayToggles
          character={character}
          sheet={sheet}
          plan={plan}
          onChange={(own) => setPlan({ ...plan, ...own })}
        />
      </DayToggles>
    </PreviewDialog>
  );
}
