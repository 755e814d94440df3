import { type Line, percent } from "@quantum-sheet/rules/base";
import { lastPlan, planJourney } from "@quantum-sheet/rules/chapters";
import { type ReactNode, useState } from "react";
import { useLibrary } from "../../play/library.ts";
import { usePlaying } from "../../play/open-character.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Lines } from "../../ui/Lines.tsx";
import { Callout, Hint, List } from "../../ui/layout.tsx";
import { CountRow } from "../parts/CountRow.tsx";
import { RouteFields } from "./RouteFields.tsx";

export function PlannerDialog({ onClose }: { onClose(): void }): ReactNode {
  const { character, sheet } = usePlaying();
  const { settings, rations } = character;
  const [plan, setPlan] = useState(() => lastPlan(character));
  const [hexes, setHexes] = useState(9);
  const [hot, setHot] = useState(0);
  const { days, daysIfFed, rationsNeeded, hungryOn, deadOn, levelChance } = planJourney(
    character,
    useLibrary(),
    plan,
    hexes,
    hot,
  );
  const hunger =
    settings.hunger === "strain"
      ? character.strain > 0
        ? "Next missed meal"
        : "Strain begins"
      : character.hunger.daysUnfed > 0
        ? "Next missed meal"
        : "Hunger begins";
  const lines: (Line | false)[] = [
    { text: "Days, well fed", value: String(daysIfFed) },
    settings.hunger !== "off" && {
      text: `Rations needed (you have ${rations})`,
      value: String(rationsNeeded),
      tone: rationsNeeded > rations ? "warn" : "good",
    },
    settings.hunger !== "off" && {
      text: hunger,
      value: hungryOn ? `day ${hungryOn}` : "never",
      tone: hungryOn ? "warn" : "good",
    },
    deadOn
      ? { text: "Dead of hunger", value: `day ${deadOn}`, tone: "bad" }
      : days !== daysIfFed && { text: "Days, on what you carry", value: String(days), tone: "warn" },
    settings.contaminationLevels && { text: "Chance of gaining a level", value: percent(levelChance) },
  ];
  return (
    <Dialog title="Plan a journey" onClose={onClose}>
      <div role="status">
        {sheet.death ? (
          <Callout tone="bad">{character.name} is dead.</Callout>
        ) : (
          <Lines lines={lines.filter((line) => line !== false)} />
        )}
      </div>
      <Hint>It assumes that you stay on course and find no food, and that the hot hexes are spread evenly.</Hint>
      <RouteFields plan={plan} onChange={(changes) => setPlan({ ...plan, ...changes })} />
      <List>
        <CountRow title="Hexes to go" value={hexes} min={1} max={200} onChange={setHexes} />
        {settings.contaminationLevels && (
          <CountRow title="Hot ones" value={Math.min(hot, hexes)} max={hexes} onChange={setHot} />
        )}
      </List>
    </Dialog>
  );
}
