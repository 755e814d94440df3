import { type Attack, attack, attacksOf, formatDice } from "@quantum-sheet/rules";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { List, Row, Section } from "../../ui/layout.tsx";
import { NetDm } from "./Skills.tsx";

function describe({ weapon: { type, range, ammo }, damage, shots }: Attack): string {
  const parts = [
    `${formatDice(damage)} ${type ?? ""}`.trim(),
    range && `${range.effective}/${range.maximum} m`,
    ammo && `${shots} ${ammo}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

export function Attacks(): ReactNode {
  const { character, sheet, act } = usePlaying();
  return (
    <Section title="Attacks">
      <List>
        {attacksOf(character, sheet).map((each) => (
          <Row
            key={each.id}
            title={each.name}
            detail={describe(each)}
            value={<NetDm weighed={each.weighed} />}
            onClick={() => void act(attack, { id: each.id })}
          />
        ))}
      </List>
    </Section>
  );
}
