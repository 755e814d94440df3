import { capital, plural, signed } from "@quantum-sheet/rules/base";
import {
  creatureDefence,
  creaturesAttack,
  describeAttack,
  headsLeft,
  isStanding,
  sheetOf,
} from "@quantum-sheet/rules/chapters";
import type { Creature, Group, Member } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { referee, useDesk } from "../../play/desk.ts";
import { useLibrary } from "../../play/library.ts";
import { Button } from "../../ui/Button.tsx";
import { Toggle, Toggles } from "../../ui/choices.tsx";
import { Row } from "../../ui/layout.tsx";
import { GroupDialog } from "./GroupDialog.tsx";
import { MemberDialog } from "./MemberDialog.tsx";

function MemberRow({ creature, member, onOpen }: { creature: Creature; member: Member; onOpen(): void }): ReactNode {
  const library = useLibrary();
  const { robot, dead, contamination } = member;
  const sheet = sheetOf(creature, member, library);
  const heads = headsLeft(creature, member);
  const marks = [
    ...sheet.statuses.map(({ name }) => name),
    robot &&
      `${robot.state === "active" ? robot.behaviour || "active" : robot.state}${robot.asimov ? ", inhibited" : ""}`,
    contamination !== undefined && `Contamination ${contamination}`,
    `${signed(0 - creatureDefence(creature, sheet))} to hit it`,
  ];
  const vitals =
    heads !== undefined
      ? plural(heads, "head")
      : robot
        ? plural(member.lifeblood, "Hit")
        : `${member.endurance}/${member.lifeblood}`;
  const name = isStanding(creature, member, library) ? member.name : <s className="text-muted">{member.name}</s>;
  return (
    <Row
      title={name}
      detail={dead ? (robot ? "Destroyed" : "Dead") : marks.filter(Boolean).join(" · ")}
      value={vitals}
      onClick={onOpen}
    />
  );
}

export function AttackButtons({ id, creature }: { id: string; creature: Creature }): ReactNode {
  const players = useDesk().groups.filter(({ combat }) => combat !== undefined);
  const [target, setTarget] = useState<string>();
  return (
    <>
      {players.length > 0 && creature.attacks.length > 0 && (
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
      {creature.attacks.map((each, attack) => (
        <Button
          key={attack}
          small
          className="shrink grow"
          onClick={() => void referee(creaturesAttack, { id, attack, target })}
        >
          {describeAttack(each)}
        </Button>
      ))}
    </>
  );
}

export function GroupCard({ group, acting }: { group: Group; acting: boolean }): ReactNode {
  const [open, setOpen] = useState<string>();
  const { id, name, creature, members, initiative, mutations, fled } = group;
  const member = members.find((each) => each.id === open);
  const facts = creature
    ? [
        `Armor ${creature.armor}`,
        creature.move,
        ...creature.specials.map(capital),
        ...mutations.map((each) => each.name),
      ]
    : ["Player character"];
  return (
    <div
      aria-current={acting}
      className={`overflow-hidden rounded-2xl border-2 bg-card ${acting ? "border-warn" : "border-card"}`}
    >
      <ul className="divide-y divide-line">
        <Row
          title={<span className="font-display text-2xl">{`${name}${fled ? ", fled" : ""}`}</span>}
          detail={facts.join(" · ")}
          value={<span className="text-warn">{initiative ?? "–"}</span>}
          onClick={() => setOpen(id)}
        />
        {creature &&
          !fled &&
          members.map((each) => (
            <MemberRow key={each.id} creature={creature} member={each} onOpen={() => setOpen(each.id)} />
          ))}
      </ul>
      {creature && !fled && (
        <div className="flex flex-wrap gap-1.5 p-2 pt-0">
          <AttackButtons id={id} creature={creature} />
        </div>
      )}
      {open === id && <GroupDialog group={group} onClose={() => setOpen(undefined)} />}
      {member && creature && <MemberDialog creature={creature} member={member} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
