import { keepOf, type StatBlock } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { SwitchRow } from "../../ui/choices.tsx";
import { FieldRow, NumberField } from "../../ui/fields.tsx";
import { Hint, List } from "../../ui/layout.tsx";

type Figure = "appetite" | "load" | "dailyKm" | "price" | "wage";

interface Props {
  statBlock: StatBlock;
  /** `null` clears a figure. `field` is set for typing. */
  edit(changes: Partial<Record<Figure | "mount", number | boolean | null>>, field?: string): unknown;
}

/** For one companion, and for a homebrew creature. */
export function KeepFields({ statBlock, edit }: Props): ReactNode {
  const usual = { ...keepOf(statBlock), price: "none" };
  const figure = (name: Figure, label: string, max?: number, min = 0): ReactNode => (
    <NumberField
      label={label}
      min={min}
      max={max}
      placeholder={String(usual[name])}
      value={statBlock[name]}
      onChange={(value, { field }) => edit({ [name]: value }, field)}
      onClear={({ field }) => edit({ [name]: null }, field)}
    />
  );
  return (
    <>
      <FieldRow>
        {figure("appetite", "Rations a day", 999)}
        {figure("load", "Items it carries", 9999)}
        {figure("dailyKm", "Km a day", 999, 1)}
        {figure("wage", "Wage a day")}
        {figure("price", "Price")}
      </FieldRow>
      <Hint>An empty field follows the rules.</Hint>
      <List>
        <SwitchRow label="Takes a rider" on={usual.mount} onChange={(mount) => void edit({ mount })} />
      </List>
    </>
  );
}
