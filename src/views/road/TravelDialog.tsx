import { byId, plural } from "@quantum-sheet/rules/base";
import { dailyKm, fuelPerDay, HEX_KM, lastPlan, MOST_HEXES, travelDay } from "@quantum-sheet/rules/chapters";
import { CAMP_SKILLS, skillName, type TravelPlan } from "@quantum-sheet/rules/model";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { useOpenAction } from "../../play/actions.ts";
import { useLibrary } from "../../play/library.ts";
import { otherMembers } from "../../play/members.ts";
import { useGroupPool, usePlaying } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";
import { Select, Toggle, Toggles } from "../../ui/choices.tsx";
import { Dialog, DialogFoot } from "../../ui/Dialog.tsx";
import { Hint, List } from "../../ui/layout.tsx";
import { CountRow } from "../parts/CountRow.tsx";
import { Reasons } from "../parts/Reasons.tsx";
import { RouteFields } from "./RouteFields.tsx";

const CAMPS = [
  { id: "" as const, label: "No throw" },
  ...CAMP_SKILLS.map((id) => ({ id, label: `${skillName(id)} 6+` })),
];

export function TravelDialog({ onClose }: { onClose(): void }): ReactNode {
  const { character, sheet, act } = usePlaying();
  const library = useLibrary();
  const { settings, travel, zone } = character;
  const { present } = useGroupPool();
  const [plan, setPlan] = useState(() => {
    const last = lastPlan(character);
    const others = otherMembers(character.id)?.length;
    return { ...last, party: others ? others + 1 : travel ? last.party : Math.max(1, present) };
  });
  // It stays open behind a refusal, so that Cancel comes back to the same choices.
  const [today] = useState(character.day);
  useLayoutEffect(() => {
    if (character.day !== today) onClose();
  });
  const [setting, setSetting] = useState(false);
  const change = (changes: Partial<TravelPlan>): void => setPlan({ ...plan, ...changes });
  const mark = (
    name: "shore" | "forced" | "forage" | "dark" | "weather" | "badAir" | "longWatch",
    label: string,
  ): ReactNode => (
    <Toggle on={plan[name]} onChange={(on) => change({ [name]: on })}>
      {label}
    </Toggle>
  );
  const km = dailyKm(character, sheet, library, plan);
  const vehicle = byId(library.vehicles, plan.vehicle ?? "");
  async function setOut(): Promise<void> {
    setSetting(true);
    await act(travelDay, plan);
    setSetting(false);
    if (useOpenAction.getState().open?.played.question?.kind !== "refusal") onClose();
  }
  return (
    <Dialog
      title="A day of travel"
      subtitle={`${zone === "red" ? "Red Zone" : "Leaves the Safe Zone"} · ${travel ? `${travel.km} km so far · as yesterday` : "it ends the day"}`}
      onClose={onClose}
    >
      <RouteFields plan={plan} onChange={change} />
      <Toggles>
        {!vehicle && mark("forced", "Forced march")}
        {plan.way === "wild" && mark("shore", "Coast or river")}
        {mark("forage", "Forage")}
        {mark("dark", "By night")}
        {mark("weather", "Roll the weather")}
        {settings.contaminationPoints !== "off" && mark("badAir", "Bad air")}
        {mark("longWatch", "Watch all night")}
      </Toggles>
      <List>
        {plan.forage && (
          <CountRow
            title="Mouths to feed"
            value={plan.party}
            min={1}
            max={99}
            onChange={(party) => change({ party })}
          />
        )}
        {plan.forage && (
          <CountRow
            title="Foragers"
            value={plan.foragers}
            min={1}
            max={99}
            onChange={(foragers) => change({ foragers })}
          />
        )}
        {settings.contaminationLevels && (
          <CountRow
            title="Hot hexes"
            value={plan.hotHexes}
            max={MOST_HEXES}
            onChange={(hotHexes) => change({ hotHexes })}
          />
        )}
        {settings.contaminationLevels && plan.hotHexes > 0 && (
          <CountRow
            title="Their target"
            value={plan.hotTarget}
            shown={`${plan.hotTarget}+`}
            min={2}
            max={20}
            onChange={(hotTarget) => change({ hotTarget })}
          />
        )}
      </List>
      <Select
        label="A camp that nothing stumbles on"
        options={CAMPS}
        value={plan.camp ?? ""}
        onChange={(camp) => change({ camp: camp || undefined })}
      />
      {km.reasons.length > 1 && <Reasons derived={km} total="Kilometres" />}
      {vehicle && vehicle.fuel > 0 && (
        <Hint>House rule: a day's driving takes one refill, {fuelPerDay(library, vehicle)} Fuel from your pack.</Hint>
      )}
      <DialogFoot>
        <Button look="primary" disabled={setting} onClick={() => void setOut()}>
          Set out: {km.value} km, {plural(km.value / HEX_KM, "hex", "hexes")}
        </Button>
      </DialogFoot>
    </Dialog>
  );
}
