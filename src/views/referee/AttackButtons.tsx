import { byId, distinct } from "@quantum-sheet/rules/base";
import { creaturesAttack, describeAttack } from "@quantum-sheet/rules/chapters";
import { type Creature, isSeat } from "@quantum-sheet/rules/model";
import { attacksOf, creatureSheet, describeHit } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { referee, useDesk } from "../../play/desk.ts";
import { useLibrary } from "../../play/library.ts";
import { useMembers, useMembership } from "../../play/members.ts";
import { Button } from "../../ui/Button.tsx";
import { Toggle, Toggles } from "../../ui/choices.tsx";
import { useKnownMembers } from "./members.ts";

export function AttackButtons({ id, creature }: { id: string; creature: Creature }): ReactNode {
  const relay = useMembership()?.relay;
  const party = useMembers().filter(({ present }) => present);
  const players = distinct([...useDesk().groups.filter(isSeat), ...party.map(({ card }) => card)]);
  const library = useLibrary();
  const known = useKnownMembers();
  const [target, setTarget] = useState<string>();
  const attacks = attacksOf(creature, creatureSheet(creature));
  function attackWith(attack: number): void {
    const { defence, here } = byId(known, target ?? "") ?? {};
    const member = party.find(({ card }) => card.id === target);
    // A character whose seat is at another phone is played there, even if this one has a copy.
    const inline = member ? member.here : here;
    const called = Boolean(relay && member && !inline);
    const args = { id, attack, target, called, defence: member?.card.defence ?? defence };
    void referee(creaturesAttack, args, { others: inline && target ? [target] : [] });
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
    </>
  );
}
