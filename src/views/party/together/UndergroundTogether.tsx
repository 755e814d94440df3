import { plural } from "@quantum-sheet/rules/base";
import {
  lightsOf,
  strikeLight,
  surface,
  TURNS_BETWEEN_RESTS,
  turnTogether,
  WANDERING,
} from "@quantum-sheet/rules/chapters";
import { type ReactNode, useState } from "react";
import { ask, seatedHere } from "../../../party/index.ts";
import { deskHere, partyDelve } from "../../../party/together.ts";
import { perform } from "../../../play/actions.ts";
import { useSaving } from "../../../play/saving.ts";
import { Button, ButtonRow } from "../../../ui/Button.tsx";
import { SwitchRow } from "../../../ui/choices.tsx";
import { Dialog, DialogFoot } from "../../../ui/Dialog.tsx";
import { Lines } from "../../../ui/Lines.tsx";
import { Hint, List, Row } from "../../../ui/layout.tsx";
import { Who } from "../members/Who.tsx";
import { type TogetherDialog, useCompany } from "./company.ts";

export function UndergroundTogether({ actor, onClose }: TogetherDialog): ReactNode {
  const { who, ids } = useCompany(actor);
  const snapshot = useSaving(({ snapshot }) => snapshot);
  const [monsters, setMonsters] = useState(true);
  const delve = partyDelve(
    snapshot,
    who.chosen.map(({ card }) => card),
  );
  const { turns = 0, sinceRest = 0, light = 0, dimFor } = delve ?? {};
  const due = sinceRest >= TURNS_BETWEEN_RESTS;
  const bearers = who.chosen.flatMap(({ card, here }) => (here && snapshot.characters.get(card.id)?.character) || []);
  function take(rest: boolean): void {
    const turn = turns + 1;
    const watches = monsters && turn % WANDERING.everyTurns === 0;
    const others = [...seatedHere(actor, ids), ...(watches ? deskHere(snapshot, actor, Date.now()) : [])];
    void perform(actor, turnTogether, { turn, light, dimFor, rest, monsters, who: ids }, { others, quiet: true });
  }
  return (
    <Dialog title="Underground together" subtitle="The party shares its Turns and its light." onClose={onClose}>
      <div role="status">
        <Lines
          lines={[
            { text: "Turns below", value: String(turns) },
            {
              text: due ? "Rest now, or be Fatigued" : "Turns since a rest",
              value: `${sinceRest} of ${TURNS_BETWEEN_RESTS}`,
              tone: due ? "warn" : "plain",
            },
            {
              text: light > 0 && light === dimFor ? "Dim light" : "Light",
              value: light > 0 ? plural(light, "Turn") : "none",
              tone: light > 0 ? "plain" : "warn",
            },
          ]}
        />
      </div>
      <List>
        {bearers.flatMap((bearer) =>
          lightsOf(bearer).map(({ id, name }) => (
            <Row
              key={`${bearer.id}/${id}`}
              title={`Light ${name}`}
              detail={bearer.name}
              onClick={() => void perform(bearer.id, strikeLight, { id }, { quiet: true })}
            />
          )),
        )}
        <SwitchRow
          label="Wandering monsters"
          text={`${WANDERING.chance} in 6 every ${WANDERING.everyTurns} Turns, by house rule, on the Referee's desk.`}
          on={monsters}
          onChange={setMonsters}
        />
        {delve && (
          <Row
            title="Back to the surface"
            onClick={() => {
              onClose();
              void ask(actor, ids, surface, {});
            }}
          />
        )}
      </List>
      <Hint>A light that anyone strikes on their own phone serves everyone from the next Turn.</Hint>
      <Who {...who} />
      <DialogFoot>
        <ButtonRow>
          <Button look={due ? "plain" : "primary"} disabled={ids.length === 0} onClick={() => take(false)}>
            Explore a Turn
          </Button>
          <Button look={due ? "primary" : "plain"} disabled={ids.length === 0} onClick={() => take(true)}>
            Rest a Turn
          </Button>
        </ButtonRow>
      </DialogFoot>
    </Dialog>
  );
}
