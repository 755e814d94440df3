import { creatureAbility, creatureCasts, rollCreatureSpells, showCreature } from "@quantum-sheet/rules/chapters";
import { type Creature, ofKind } from "@quantum-sheet/rules/model";
import { abilitiesOf, creatureSheet } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { referee } from "../../play/desk.ts";
import { Button } from "../../ui/Button.tsx";
import { useVictims } from "./victims.ts";

/** What a creature can do besides its attacks. */
export function PowerButtons({ creature, target }: { creature: Creature; target?: string }): ReactNode {
  const { id, statBlock } = creature;
  const sheet = creatureSheet(creature);
  const { party, others } = useVictims();
  const auras = ofKind(sheet.effects, "aura").map(({ source }) => source);
  const button = (key: string, label: string, play: () => unknown): ReactNode => (
    <Button key={key} small className="max-w-full shrink grow" onClick={() => void play()}>
      {label}
    </Button>
  );
  return (
    <>
      {auras.length > 0 &&
        button("aura", `They see it: ${auras.join(", ")}`, () => referee(showCreature, { id, party }, { others }))}
      {abilitiesOf(creature, sheet).map((each) =>
        button(each.id, each.effect.label, () => referee(creatureAbility, { id, ability: each.id })),
      )}
      {statBlock.spells &&
        sheet.spells.length === 0 &&
        button("spells", `Roll its ${statBlock.spells} spells`, () => referee(rollCreatureSpells, { id }))}
      {sheet.spells.map(({ entry }) =>
        button(`spell:${entry.id}`, `Cast ${entry.name}, ${entry.target}+`, () =>
          referee(creatureCasts, { id, target, party, ref: entry.id }, { others }),
        ),
      )}
    </>
  );
}
