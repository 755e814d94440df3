import {
  exploreTurn,
  isTorch,
  LIGHT_TURNS,
  lightsOf,
  METRES_PER_TURN,
  plural,
  strikeLight,
  surface,
  TURNS_BETWEEN_RESTS,
  takeBreak,
} from "@quantum-sheet/rules";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Lines } from "../../ui/Lines.tsx";
import { List, Row } from "../../ui/layout.tsx";

export function UndergroundDialog({ onClose }: { onClose(): void }): ReactNode {
  const { character, act } = usePlaying();
  const { turns = 0, sinceRest = 0, light = 0 } = character.delve ?? {};
  const due = sinceRest >= TURNS_BETWEEN_RESTS;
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
              ? { text: "Light", value: plural(light, "Turn") }
              : { text: "No light", value: "−2 on throws", tone: "bad" },
          ]}
        />
      </div>
      <List>
        {lightsOf(character).map((item) => (
          <Row
            key={item.id}
            title={`Light ${item.name}`}
            detail={
              isTorch(item)
                ? `${item.quantity} left · ${LIGHT_TURNS.torch} Turns each, by house rule`
                : `${LIGHT_TURNS.lamp} Turns, by house rule`
            }
            onClick={() => void act(strikeLight, { id: item.id }, quiet)}
          />
        ))}
        <Row
          title="A companion's light"
          detail={`${LIGHT_TURNS.torch} Turns`}
          onClick={() => void act(strikeLight, {}, quiet)}
        />
        {character.delve && (
          <Row
            title="Back to the surface"
            onClick={() => {
              onClose();
              void act(surface, {});
            }}
          />
        )}
      </List>
      <ButtonRow>
        <Button look={due ? "plain" : "primary"} onClick={() => void act(exploreTurn, {}, quiet)}>
          Explore a Turn
        </Button>
        <Button look={due ? "primary" : "plain"} onClick={() => void act(takeBreak, {}, quiet)}>
          Rest a Turn
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
