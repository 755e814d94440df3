import { plural, signed } from "@quantum-sheet/rules/base";
import {
  exploreTurn,
  exploreWatching,
  METRES_PER_TURN,
  TURNS_BETWEEN_RESTS,
  takeBreak,
  WANDERING,
} from "@quantum-sheet/rules/chapters";
import { REFEREE } from "@quantum-sheet/rules/model";
import { weigh } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { SwitchRow } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Lines } from "../../ui/Lines.tsx";
import { List } from "../../ui/layout.tsx";
import { LightRows } from "./LightRows.tsx";

export function UndergroundDialog({ onClose }: { onClose(): void }): ReactNode {
  const { character, sheet, act } = usePlaying();
  const { turns = 0, sinceRest = 0, light = 0 } = character.delve ?? {};
  const due = sinceRest >= TURNS_BETWEEN_RESTS;
  const look = { label: "Look about" };
  const gloom = weigh(sheet, look, { light: "dark" }).dm - weigh(sheet, look, { light: "bright" }).dm;
  const [monsters, setMonsters] = useState(false);
  const watches = monsters && (turns + 1) % WANDERING.everyTurns === 0;
  const quiet = { quiet: true };
  return (
    <Dialog
      title="Underground"
      subtitle={`A Turn is ten minutes, and about ${METRES_PER_TURN} m of careful going.`}
      onClose={onClose}
    >
      <div role="status">
        <Lines
          lines={[
            { text: "Turns explored", value: String(turns) },
            {
              text:
                sinceRest > TURNS_BETWEEN_RESTS
                  ? "Fatigued until you rest"
                  : due
                    ? "Rest now, or be Fatigued"
                    : "Turns since a rest",
              value: `${sinceRest} of ${TURNS_BETWEEN_RESTS}`,
              tone: due ? "warn" : "plain",
            },
            light > 0
              ? { text: sheet.light === "dim" ? "Dim light" : "Light", value: plural(light, "Turn") }
              : {
                  text: character.delve ? "No light" : "No light yet",
                  value:
                    gloom === 0
                      ? "you need none"
                      : `${signed(gloom)} ${character.delve ? "on throws that need sight" : "in the dark below"}`,
                  tone: character.delve && gloom < 0 ? "bad" : "plain",
                },
          ]}
        />
      </div>
      <LightRows onSurface={onClose} />
      <List>
        <SwitchRow
          label="Wandering monsters"
          text={`${WANDERING.chance} in 6 every ${WANDERING.everyTurns} Turns, by house rule, on the Referee's desk.`}
          on={monsters}
          onChange={setMonsters}
        />
      </List>
      <ButtonRow>
        <Button
          look={due ? "plain" : "primary"}
          onClick={() => void (watches ? act(exploreWatching, {}, { others: [REFEREE] }) : act(exploreTurn, {}, quiet))}
        >
          Explore a Turn
        </Button>
        <Button look={due ? "primary" : "plain"} onClick={() => void act(takeBreak, {}, quiet)}>
          Rest a Turn
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
