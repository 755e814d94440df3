import { plural } from "@quantum-sheet/rules/base";
import { formatMoney, keepOf, type Settings, type StatBlock } from "@quantum-sheet/rules/model";

/** What it is good for, and what it costs to keep. */
export function describeKeep(statBlock: StatBlock, { hunger, encumbrance, currency }: Settings): string {
  const { appetite, load, dailyKm, mount, wage } = keepOf(statBlock);
  const parts = [
    `${dailyKm} km a day`,
    mount && "takes a rider",
    encumbrance && `carries ${load}`,
    hunger !== "off" && (appetite > 0 ? `eats ${plural(appetite, "Ration")}` : "needs no Rations"),
    wage > 0 && `${formatMoney(wage, currency)} a day`,
  ];
  return parts.filter(Boolean).join(" · ");
}
