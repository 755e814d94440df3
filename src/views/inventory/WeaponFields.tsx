import { withChanges } from "@quantum-sheet/rules/base";
import { ASPECT_IDS, type Weapon } from "@quantum-sheet/rules/model";
import { ASPECTS } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { Toggle, Toggles, toggled } from "../../ui/choices.tsx";
import { FieldRow, NumberField, TextField } from "../../ui/fields.tsx";
import { Hint } from "../../ui/layout.tsx";
import { DamageFields, type Edit, HitFields, RangeFields } from "../packs/AttackFields.tsx";
import { needsDice } from "../parts/checks.ts";

interface WeaponFieldsProps {
  weapon: Weapon;
  /** What a hit brings is hidden until the weapon is identified. */
  known: boolean;
  edit: Edit;
}

export function WeaponFields({ weapon, known, edit }: WeaponFieldsProps): ReactNode {
  const set: Edit = (changes, field) => edit({ weapon: withChanges(weapon, changes) }, field);
  return (
    <>
      <DamageFields attack={weapon} edit={set} />
      <RangeFields weapon={weapon} edit={set} />
      {weapon.range && (
        <FieldRow>
          <TextField
            label="Spends"
            placeholder="arrows"
            value={weapon.ammo ?? ""}
            onChange={(ammo, { field }) => set({ ammo: ammo.trim() || null }, field)}
          />
          <NumberField
            label="Magazine"
            min={1}
            max={9999}
            placeholder="none"
            value={weapon.magazine}
            onChange={(magazine, { field }) => set({ magazine }, field)}
            onClear={({ field }) => set({ magazine: null }, field)}
          />
          <TextField
            label="Anti-vehicle dice"
            placeholder="none"
            value={weapon.av ?? ""}
            check={(text) => (text ? needsDice(text) : undefined)}
            onChange={(av, { field }) => set({ av: av || null }, field)}
          />
        </FieldRow>
      )}
      <Toggles>
        {ASPECT_IDS.map((id) => (
          <Toggle
            key={id}
            on={weapon.aspects.includes(id)}
            onChange={(on) => set({ aspects: toggled(weapon.aspects, id, on) })}
          >
            {id === "fire" ? "Fire: sets alight" : ASPECTS[id].name}
          </Toggle>
        ))}
      </Toggles>
      {weapon.aspects.length > 0 && (
        <Hint>{weapon.aspects.map((id) => `${ASPECTS[id].name}: ${ASPECTS[id].text}`).join(" ")}</Hint>
      )}
      {known && <HitFields attack={weapon} edit={set} />}
    </>
  );
}
