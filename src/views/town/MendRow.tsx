import { costToMend, lacksToMend, mendArmor } from "@quantum-sheet/rules/chapters";
import { formatMoney, type Item, seenAs } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { useLibrary } from "../../play/library.ts";
import { usePlaying } from "../../play/open-character.ts";
import { WorkRow } from "./WorkRow.tsx";

export function MendRow({ item }: { item: Item }): ReactNode {
  const { character, act } = usePlaying();
  // The cost is a share of its value, and would give that away.
  const cost = item.unidentified
    ? "A quarter of its value"
    : formatMoney(costToMend(item), character.settings.currency);
  return (
    <WorkRow
      name={`Mend ${seenAs(item).name}`}
      text="With no throw and no spare parts."
      costs={`${cost} · 1 day`}
      xp={0}
      lacks={lacksToMend(character, useLibrary(), item)}
      onClick={() => void act(mendArmor, { id: item.id })}
    />
  );
}
