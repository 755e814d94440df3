import { startGameSession } from "@quantum-sheet/rules/chapters";
import { SESSION_HERO_POINTS } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { useMembers } from "../../play/members.ts";
import { useGroupPool, usePlaying } from "../../play/open-character.ts";
import { usePreference, useRoster } from "../../play/roster.ts";
import { Button } from "../../ui/Button.tsx";
import { Toggle, Toggles, toggled } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Stepper } from "../../ui/fields.tsx";
import { Lines } from "../../ui/Lines.tsx";
import { Hint, List, Row } from "../../ui/layout.tsx";

export function SessionDialog({ onClose }: { onClose(): void }): ReactNode {
  const { character, act } = usePlaying();
  const pool = useGroupPool();
  const neighbours = (useRoster() ?? []).filter((row) => row.id !== character.id && !row.deletedAt);
  const [ticked, setOthers] = useState<string[]>();
  const playedLast = neighbours.filter((row) => row.character.gameSession === pool.session).map(({ id }) => id);
  const others = ticked ?? playedLast;
  const [counted, setCounted] = useState(() => useMembers.getState().members.length || pool.present);
  const inParty = usePreference("party") !== null;
  const least = 1 + others.length;
  const present = Math.max(counted, least);
  function start(): void {
    onClose();
    void act(startGameSession, { present }, { others });
  }
  return (
    <Dialog
      title={`Game session ${pool.nextSession}`}
      subtitle={inParty ? "One player starts it for the whole party." : "Every pool starts afresh."}
      onClose={onClose}
    >
      <Lines
        lines={[
          { text: "Your Hero Points", value: `${character.heroPoints} → ${SESSION_HERO_POINTS}` },
          { text: "The group's", value: `${pool.points} → ${present}` },
        ]}
      />
      <List>
        <Row title="Player characters present">
          <Stepper label="present" value={present} min={least} max={99} onStep={(by) => setCounted(present + by)} />
        </Row>
      </List>
      {neighbours.length > 0 && (
        <>
          <Hint>Who else on this phone is playing? Their points are reset too.</Hint>
          <Toggles>
            {neighbours.map(({ id, character: { name } }) => (
              <Toggle key={id} on={others.includes(id)} onChange={(on) => setOthers(toggled(others, id, on))}>
                {name}
              </Toggle>
            ))}
          </Toggles>
        </>
      )}
      <Button look="primary" onClick={start}>
        Apply
      </Button>
    </Dialog>
  );
}
