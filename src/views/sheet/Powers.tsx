import { skillName } from "@quantum-sheet/rules/model";
import { type Ability, abilitiesOf, pendingPicks, REFRESH_WORDS } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { useFight } from "../../play/fight.ts";
import { usePlaying, useStart } from "../../play/open-character.ts";
import { Badge, List, Row, Section } from "../../ui/layout.tsx";
import type { Opener } from "./sheet-dialog.ts";

/** What is owed and not yet taken. Each tap settles one. */
export function Picks(): ReactNode {
  const start = useStart();
  const picks = pendingPicks(usePlaying().character);
  if (picks.length === 0) return null;
  return (
    <div className="-mt-1 mb-0! flex flex-wrap gap-x-1.5">
      {picks.map(({ id, label }) => (
        <Badge key={id} tone="good" onClick={() => void start(id, {})}>
          {label} →
        </Badge>
      ))}
    </div>
  );
}

function describe({ source, effect: { label, psionic, refresh, throw: save } }: Ability): string {
  const parts = [
    source !== label && source,
    psionic && "psionic",
    save && `${skillName(save.skill)} ${save.target}+`,
    refresh && REFRESH_WORDS[refresh],
  ];
  return parts.filter(Boolean).join(" · ");
}

export function Powers({ open }: { open: Opener }): ReactNode {
  const { character, sheet } = usePlaying();
  const start = useStart();
  const { aim, atDesk } = useFight(character.id);
  const abilities = abilitiesOf(character, sheet);
  return (
    <>
      {sheet.spells.length > 0 && (
        <Section title="Spells" aside="tap to cast">
          <List>
            {sheet.spells.map(({ held, entry }) => (
              <Row
                key={held.id}
                title={entry.name}
                detail={
                  <span dir="auto" className="line-clamp-1">
                    {entry.text}
                  </span>
                }
                value={`${entry.target}+`}
                onClick={() => open({ name: "spell", id: held.id })}
              />
            ))}
          </List>
        </Section>
      )}
      {abilities.length > 0 && (
        <Section title="Abilities" aside="tap to use">
          <List>
            {abilities.map((ability) => (
              <Row
                key={ability.id}
                title={ability.effect.label}
                detail={describe(ability)}
                value={
                  ability.spent ? (
                    <span className="text-lg text-muted">{ability.effect.psionic ? "exhausted" : "used"}</span>
                  ) : undefined
                }
                onClick={() => void start("performAbility", { key: ability.id, aim }, ability.effect.atFoe && atDesk)}
              />
            ))}
          </List>
        </Section>
      )}
    </>
  );
}
