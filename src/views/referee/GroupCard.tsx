import { byId, plural, signed } from "@quantum-sheet/rules/base";
import { isStanding } from "@quantum-sheet/rules/chapters";
import { type Creature, type Group, headsLeft, statBlockOf } from "@quantum-sheet/rules/model";
import { creatureSheet, describeEffect } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useState } from "react";
import { useLibrary } from "../../play/library.ts";
import { Row } from "../../ui/layout.tsx";
import { AttackButtons } from "./AttackButtons.tsx";
import { CreatureDialog } from "./CreatureDialog.tsx";
import { GroupDialog } from "./GroupDialog.tsx";
import { PowerButtons } from "./PowerButtons.tsx";

function CreatureRow({ creature, onOpen }: { creature: Creature; onOpen(): void }): ReactNode {
  const { robot, contamination, endurance, lifeblood } = creature;
  const sheet = creatureSheet(creature);
  const heads = headsLeft(creature);
  const marks = [
    ...sheet.statuses.map(({ name }) => name),
    robot &&
      `${robot.state === "active" ? robot.behaviour || "active" : robot.state}${robot.asimov ? ", inhibited" : ""}`,
    contamination.level > 0 && `Contamination ${contamination.level}`,
    `${signed(0 - sheet.defence.value)} to hit it`,
  ];
  const vitals =
    heads !== undefined
      ? plural(heads, "head")
      : robot
        ? plural(lifeblood.current, "Hit")
        : `${endurance.current}/${lifeblood.current}`;
  const name = isStanding(creature) ? creature.name : <s className="text-muted">{creature.name}</s>;
  return (
    <Row
      title={name}
      detail={sheet.death ? (robot ? "Destroyed" : "Dead") : marks.filter(Boolean).join(" · ")}
      value={vitals}
      onClick={onOpen}
    />
  );
}

export function GroupCard({ group, acting }: { group: Group; acting: boolean }): ReactNode {
  const [open, setOpen] = useState<string>();
  const { id, name, creatures, initiative, mutations, fled } = group;
  const library = useLibrary();
  const opened = byId(creatures, open ?? "");
  const statBlock = statBlockOf(group);
  const leader = creatures.find(isStanding) ?? creatures[0];
  const facts = statBlock
    ? [
        `Armor ${leader ? creatureSheet(leader).armor.value : statBlock.armor}`,
        statBlock.move,
        // Its attacks have buttons.
        ...statBlock.effects.flatMap((effect) => (effect.kind === "attack" ? [] : describeEffect(effect, library))),
        ...mutations.map((each) => `${each.name}: ${each.text}`),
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
        {!fled &&
          creatures.map((each) => <CreatureRow key={each.id} creature={each} onOpen={() => setOpen(each.id)} />)}
      </ul>
      {leader && !fled && (
        <div className="flex flex-wrap gap-1.5 p-2 pt-0">
          <AttackButtons id={id} creature={leader} />
          <PowerButtons creature={leader} />
        </div>
      )}
      {open === id && <GroupDialog group={group} onClose={() => setOpen(undefined)} />}
      {opened && <CreatureDialog creature={opened} onClose={() => setOpen(undefined)} />}
    </div>
  );
}
