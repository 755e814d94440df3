import { type DayPlan, endDay, ORDINARY_DAY } from "@quantum-sheet/rules/chapters";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { PreviewDialog } from "../parts/PreviewDialog.tsx";
import { DayToggles, OwnDayToggles } from "./DayToggles.tsx";
import { UnlessTogether } from "./UnlessTogether.tsx";

interface EndDayProps {
  meal?: DayPlan["meal"];
  onClose(): void;
}

function OwnDay({ meal = "rations", onClose }: EndDayProps): ReactNode {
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

export function EndDayDialog(props: EndDayProps): ReactNode {
  return (
    <UnlessTogether name={props.meal === "recover" ? "recover" : "night"} onClose={props.onClose}>
      <OwnDay {...props} />
    </UnlessTogether>
  );
}
