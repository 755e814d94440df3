import { byId } from "@quantum-sheet/rules/base";
import { creaturesAttack, describeAttack } from "@quantum-sheet/rules/chapters";
import type { Creature } from "@quantum-sheet/rules/model";
import { attacksOf, creatureSheet, describeHit } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { referee } from "../../play/desk.ts";
import { useLibrary } from "../../play/library.ts";
import { Button } from "../../ui/Button.tsx";
import { Toggle, Toggles } from "../../ui/choices.tsx";
import { PowerButtons } from "./PowerButtons.tsx";
import { RobotAttacks } from "./RobotAttacks.tsx";
import { useVictims } from "./victims.ts";

interface Props {
  id: string;
  creature: Creature;
  /** For the one attack that a drop has earned. */
  frenzy?: boolean;
}

export function AttackButtons({ id, creature, frenzy }: Props): ReactNode {
  const { party, others } = useVictims();
  const library = useLibrary();
  const [picked, setTarget] = useState<string>();
  const targets = party.filter(({ down }) => !frenzy || !down);
  const target = frenzy ? (byId(targets, picked ?? "") ?? targets[0])?.id : picked;
  const attacks = attacksOf(creature, creatureSheet(creature));
  const aimed = byId(party, target ?? "");
  function attackWith(attack: number): void {
    const args = { id, attack, target, party, inFrenzy: frenzy, called: aimed?.called, defence: aimed?.defence };
    void referee(creaturesAttack, args, { others });
  }
  if (creature.robot?.state === "reprogrammed") return <RobotAttacks creature={creature} />;
  return (
    <>
      {party.length > 0 && attacks.length > 0 && (
        <div className="w-full">
          <Toggles>
            <span className="eyebrow self-center px-1">Target</span>
            {targets.map((player) => (
              <Toggle
                key={player.id}
                on={player.id === target}
                onChange={(on) => setTarget(on ? player.id : undefined)}
              >
                {player.name}
                {player.down && ", down"}
              </Toggle>
            ))}
          </Toggles>
        </div>
      )}
      {attacks.map(({ id, name, weapon, toldTags }, attack) => {
        if (frenzy && weapon.area) return null;
        const more = describeHit({ ...weapon, tags: toldTags }, library).join(" · ");
        return (
          <Button key={id} small className="max-w-full shrink grow" onClick={() => attackWith(attack)}>
            <span className="py-1">
              {describeAttack({ ...weapon, name, ranged: weapon.range !== undefined })}{" "}
              {more && <span className="block text-sm leading-tight font-normal text-muted">{more}</span>}
            </span>
          </Button>
        );
      })}
      {!frenzy && <PowerButtons creature={creature} target={target} />}
    </>
  );
}
