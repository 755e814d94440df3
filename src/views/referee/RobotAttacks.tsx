import { byId } from "@quantum-sheet/rules/base";
import { describeAttack, isStanding, robotAttacks } from "@quantum-sheet/rules/chapters";
import { type Creature, isInReach } from "@quantum-sheet/rules/model";
import { attacksOf, creatureSheet } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { referee, useDesk } from "../../play/desk.ts";
import { Button } from "../../ui/Button.tsx";
import { Toggle, Toggles } from "../../ui/choices.tsx";

/** A reprogrammed robot fights for the party, so its targets are the other creatures. */
export function RobotAttacks({ creature }: { creature: Creature }): ReactNode {
  const [picked, setPicked] = useState("");
  const foes = useDesk()
    .groups.filter(isInReach)
    .flatMap(({ creatures }) => creatures)
    .filter((each) => isStanding(each) && each.robot?.state !== "reprogrammed");
  const target = byId(foes, picked)?.id;
  return (
    <>
      {foes.length > 0 && (
        <div className="w-full">
          <Toggles>
            <span className="eyebrow self-center px-1">Target</span>
            {foes.map(({ id, name }) => (
              <Toggle key={id} on={id === target} onChange={(on) => setPicked(on ? id : "")}>
                {name}
              </Toggle>
            ))}
          </Toggles>
        </div>
      )}
      {attacksOf(creature, creatureSheet(creature)).map(({ id, name, weapon }, attack) => (
        <Button
          key={id}
          small
          className="max-w-full shrink grow"
          onClick={() => void referee(robotAttacks, { id: creature.id, attack, target })}
        >
          {describeAttack({ ...weapon, name, ranged: weapon.range !== undefined })}
        </Button>
      ))}
    </>
  );
}
