import { byId } from "@quantum-sheet/rules/base";
import { creaturesAttack, describeAttack } from "@quantum-sheet/rules/chapters";
import { type Creature, isSeat } from "@quantum-sheet/rules/model";
import { attacksOf, creatureSheet } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { referee, useDesk } from "../../play/desk.ts";
import { Button } from "../../ui/Button.tsx";
import { Toggle, Toggles } from "../../ui/choices.tsx";
import { useKnownMembers } from "./members.ts";

export function AttackButtons({ id, creature }: { id: string; creature: Creature }): ReactNode {
  const players = useDesk().groups.filter(isSeat);
  const known = useKnownMembers();
  const [target, setTarget] = useState<string>();
  const attacks = attacksOf(creature, creatureSheet(creature));
  function attackWith(attack: number): void {
    const { defence, here } = byId(known, target ?? "") ?? {};
    void referee(creaturesAttack, { id, attack, target, defence }, { others: here && target ? [target] : [] });
  }
  return (
    <>
      {players.length > 0 && attacks.length > 0 && (
        <div className="w-full">
          <Toggles>
            <span className="eyebrow self-center px-1">Target</span>
            {players.map((player) => (
              <Toggle
                key={player.id}
                on={player.id === target}
                onChange={(on) => setTarget(on ? player.id : undefined)}
              >
                {player.name}
              </Toggle>
            ))}
          </Toggles>
        </div>
      )}
      {attacks.map((each, attack) => (
        <Button key={each.id} small className="shrink grow" onClick={() => attackWith(attack)}>
          {describeAttack({ ...each.weapon, name: each.name, ranged: each.weapon.range !== undefined })}
        </Button>
      ))}
    </>
  );
}
