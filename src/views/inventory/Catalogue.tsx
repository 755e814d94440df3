import { gearFor } from "@quantum-sheet/rules/chapters";
import { GEAR_GROUPS, type Gear, isListed, type Settings } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { useLibrary } from "../../play/library.ts";
import { List, Section } from "../../ui/layout.tsx";
import { shortPack } from "../parts/FeatureRow.tsx";
import { matching } from "../parts/Picker.tsx";

export const GROUP_NAMES: Record<Gear["group"], string> = {
  weapon: "Weapons",
  armor: "Armor",
  ammunition: "Ammunition",
  gear: "Gear",
  heavy: "Heavy weapons",
  medicine: "Medicine",
  ingredient: "Herbs and ingredients",
  relic: "Relics",
  magic: "Magic",
  crafted: "Crafted",
};

/** The setting's gear by group. A search reaches the gear of every setting. */
export function Catalogue({
  settings,
  query = "",
  only,
  row,
}: {
  settings: Settings;
  query?: string;
  /** Keeps the list, and any search, to these. */
  only?: Gear[];
  row(gear: Gear): ReactNode;
}): ReactNode {
  const library = useLibrary();
  const stock = only
    ? matching(only, query)
    : query.trim()
      ? matching(library.items, query).filter(isListed)
      : gearFor(library, settings);
  return GEAR_GROUPS.map((group) => {
    const goods = stock.filter((gear) => gear.group === group);
    const packs = [...new Set(goods.map((gear) => shortPack(gear.pack)))];
    if (goods.length === 0) return null;
    return (
      <Section key={group} title={GROUP_NAMES[group]} aside={packs.join(", ")}>
        <List>{goods.map(row)}</List>
      </Section>
    );
  });
}
