import { capital, DAMAGE_TYPES, type Gear, type Item, parseDice, type Weapon } from "@quantum-sheet/rules";
import type { ReactNode } from "react";
import { Select, SwitchRow } from "../../ui/choices.tsx";
import { FieldRow, NumberField, TextArea, TextField } from "../../ui/fields.tsx";
import { Hint, List } from "../../ui/layout.tsx";

/** Takes the fields that change. `null` clears one. */
export type EditGoods = (changes: Record<string, unknown>, field?: string) => unknown;

export function needsName(text: string): string | undefined {
  return text.trim() ? undefined : "A name is needed.";
}

export function needsDice(text: string): string | undefined {
  return parseDice(text) ? undefined : "Write dice as 2D or 3D+1.";
}

const TYPES = [{ id: "", label: "Other" }, ...DAMAGE_TYPES.map((id) => ({ id, label: capital(id) }))];

function WeaponFields({ weapon, edit }: { weapon: Weapon; edit: EditGoods }): ReactNode {
  const set = (changes: object, field?: string): unknown => edit({ weapon: { ...weapon, ...changes } }, field);
  const { range } = weapon;
  return (
    <>
      <FieldRow>
        <TextField
          label="Damage dice"
          value={weapon.damage}
          check={needsDice}
          onChange={(damage, { field }) => set({ damage }, field)}
        />
        <Select
          label="Type"
          options={TYPES}
          value={weapon.type ?? ""}
          onChange={(type) => set({ type: type || undefined })}
        />
      </FieldRow>
      <List>
        <SwitchRow
          label="Ranged"
          on={range !== undefined}
          onChange={(on) => set({ range: on ? { effective: 20, maximum: 60 } : undefined })}
        />
      </List>
      {range && (
        <FieldRow>
          <NumberField
            label="Effective, m"
            value={range.effective}
            onChange={(effective, { field }) => set({ range: { ...range, effective } }, field)}
          />
          <NumberField
            label="Maximum, m"
            value={range.maximum}
            onChange={(maximum, { field }) => set({ range: { ...range, maximum } }, field)}
          />
          <TextField
            label="Spends"
            placeholder="arrows"
            value={weapon.ammo ?? ""}
            onChange={(ammo, { field }) => set({ ammo: ammo.trim() || undefined }, field)}
          />
        </FieldRow>
      )}
    </>
  );
}

export function GoodsFields({ goods, edit }: { goods: Item | Gear; edit: EditGoods }): ReactNode {
  const number = (
    label: string,
    name: "quantity" | "slots" | "bundle" | "price" | "protection",
    min = 0,
    max?: number,
  ): ReactNode => (
    <NumberField
      label={label}
      min={min}
      max={max}
      value={goods[name]}
      onChange={(value, { field }) => edit({ [name]: value }, field)}
      onClear={name === "price" || name === "protection" ? ({ field }) => edit({ [name]: null }, field) : undefined}
    />
  );
  return (
    <>
      <TextField
        label="Name"
        value={goods.name}
        check={needsName}
        onChange={(name, { field }) => edit({ name }, field)}
      />
      <FieldRow>
        {number("Quantity", "quantity")}
        {number("Per bundle", "bundle", 1)}
        {number("Bundle's load", "slots", 0, 999)}
      </FieldRow>
      <Hint>Load 0 is tiny, 2 is a heavy weapon or medium armor, and 3 is heavy armor.</Hint>
      <FieldRow>
        {number("Protection", "protection", 0, 999)}
        {number("Bundle's price", "price")}
      </FieldRow>
      <List>
        <SwitchRow
          label="Enchanted"
          text="Enchanted armor has half the load."
          on={goods.enchanted}
          onChange={(enchanted) => edit({ enchanted })}
        />
        <SwitchRow
          label="Weapon"
          text="In use, it is among your attacks."
          on={goods.weapon !== undefined}
          onChange={(on) => edit({ weapon: on ? { damage: "2D" } : null })}
        />
      </List>
      {goods.weapon && <WeaponFields weapon={goods.weapon} edit={edit} />}
      <TextArea label="Description" rows={2} value={goods.text} onChange={(text, { field }) => edit({ text }, field)} />
    </>
  );
}
