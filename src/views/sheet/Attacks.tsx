import { type Attack, attacksOf } from "@quantum-sheet/rules/sheet";
import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { usePlaying, useStart } from "../../play/open-character.ts";
import { IconButton } from "../../ui/Button.tsx";
import { List, Row, Section } from "../../ui/layout.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { attackName, describeAttack } from "./describe.ts";
import { NetDm } from "./Skills.tsx";

/** Few attacks have such words, and the first screen is spared the code that finds them. */
const HitWords = onDemand(async () => (await import("../after-first-screen.ts")).HitWords);

function AttackDetail({ attack }: { attack: Attack }): ReactNode {
  const { weapon } = attack;
  const { content } = usePlaying().character;
  return (
    <>
      {describeAttack(attack)}{" "}
      {(weapon.sure || weapon.unless || weapon.halvedBy || weapon.onHit) && (
        <HitWords weapon={weapon} copies={content} />
      )}
    </>
  );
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
            title={each.barredBy ? <s className="text-muted">{attackName(each)}</s> : attackName(each)}
            detail={<AttackDetail attack={each} />}
            value={each.weapon.sure ? undefined : <NetDm weighed={each.weighed} />}
            onClick={() => void start("attack", { id: each.id })}
          >
            {each.loaded !== undefined && each.loaded < (each.weapon.magazine ?? 0) && (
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
