import { diceOf, formatDice, type Gear, type Item } from "@quantum-sheet/rules";

/** One line on what a thing is. */
export function describeGoods({ weapon, protection, enchanted, text, bundle, slots }: Item | Gear): string {
  const parts = [
    weapon && `${formatDice(diceOf(weapon.damage))} ${weapon.type ?? ""}`.trim(),
    weapon?.range && `${weapon.range.effective}/${weapon.range.maximum} m`,
    protection !== undefined && `Protection ${protection}`,
    enchanted && "enchanted",
    text.split("\n")[0]?.slice(0, 90),
    slots === 0 ? "tiny" : bundle > 1 && `${bundle} to an item`,
  ];
  return parts.filter(Boolean).join(" · ");
}
