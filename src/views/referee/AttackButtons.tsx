import { byId, plural } from "@quantum-sheet/rules/base";
import { creaturesAttack, describeAttack } from "@quantum-sheet/rules/chapters";
import type { Creature } from "@quantum-sheet/rules/model";
import { attacksOf, creatureSheet, describeHit } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { referee } from "../../play/desk.ts";
import { useLibrary } from "../../play/library.ts";
import { Button } from "../../ui/Button.tsx";
import { Toggle, Toggles } from "../../ui/choices.tsx";
import { Hint } from "../../ui/layout.tsx";
import { PowerButtons } from "./PowerButtons.tsx";
import { RobotAttacks } from "./RobotAttacks.tsx";
import { useVictims } from "./victims.ts";

export function AttackButtons({ id, creature }: { id: string; creature: Creature }): ReactNode {
  const { party, others, dropped } = useVictims();
  const library = useLibrary();
  const [target, setTarget] = useState<string>();
  const attacks = attacksOf(creature, creatureSheet(creature));
  const aimed = byId(party, target ?? "");
  const frenzies = creature.skills.combat ?? 0;
  function attackWith(attack: number): void {
    const args = { id, attack, target, party, called: aimed?.called, defence: aimed?.defence };
    void referee(creaturesAttack, args, { others });
  }
  if (creature.robot?.state === "reprogrammed") return <RobotAttacks creature={creature} />;
  return (
    <>
      {party.length > 0 && attacks.length > 0 && (
        <div className="w-full">
          <Toggles>
            <span className="eyebrow self-center px-1">Target</span>
            {party.map((player) => (
              <Toggle
                key={player.id}
                on={player.id === target}
                onChange={(on) => setTarget(on ? player.id : undefined)}
              >
                {player.name}
              </Toggle>
            ))}
          </Toggles>
          {aimed && frenzies > 0 && dropped.includes(aimed.id) && (
            <Hint>
              {aimed.name} is down. Frenzy lets whoever did it attack another, up to {plural(frenzies, "time")}.
            </Hint>
          )}
        </div>
      )}
      {attacks.map(({ id, name, weapon, toldTags }, attack) => {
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
      <PowerButtons creature={creature} target={target} />
    </>
  );
}
