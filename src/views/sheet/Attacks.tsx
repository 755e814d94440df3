import { formatDice } from "@quantum-sheet/rules/base";
import { type Attack, attacksOf } from "@quantum-sheet/rules/sheet";
import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { usePlaying, useStart } from "../../play/open-character.ts";
import { IconButton } from "../../ui/Button.tsx";
import { List, Row, Section } from "../../ui/layout.tsx";
import { NetDm } from "./Skills.tsx";

export function describeAttack({ weapon, damage, shots, loaded, fires }: Attack): string {
  const { type, range, ammo, magazine } = weapon;
  const parts = [
    `${formatDice(damage)} ${type ?? ""}`.trim(),
    range && `${range.effective}/${range.maximum} m`,
    magazine && (loaded ? `${loaded} of ${magazine} loaded` : "empty"),
    ammo && `${shots} ${magazine ? "spare" : ammo}`,
    fires?.name,
  ];
  return parts.filter(Boolean).join(" · ");
}

export function Attacks(): ReactNode {
  const { character, sheet } = usePlaying();
  const start = useStart();
  return (
    <Section title="Attacks">
      <List>
        {attacksOf(character, sheet).map((each) => (
          <Row
            key={each.id}
            title={each.name}
            detail={describeAttack(each)}
            value={<NetDm weighed={each.weighed} />}
            onClick={() => void start("attack", { id: each.id })}
          >
            {(each.loaded ?? 0) < (each.weapon.magazine ?? 0) && (
              <IconButton
                label={`Reload ${each.name}`}
                icon={RefreshCw}
                className={each.loaded ? "bg-raised" : "bg-accent text-on-accent"}
                onClick={() => void start("reload", { id: each.id })}
              />
            )}
          </Row>
        ))}
      </List>
    </Section>
  );
}
