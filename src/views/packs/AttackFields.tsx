import { DAMAGE_TYPES, MAKE_TAGS, type Weapon } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { Select, SwitchRow } from "../../ui/choices.tsx";
import { FieldRow, NumberField, TextField } from "../../ui/fields.tsx";
import { List } from "../../ui/layout.tsx";
import { needsDice } from "../parts/checks.ts";
import { OutcomesEditor } from "./OutcomesEditor.tsx";
import { choicesOf, SaveFields } from "./SaveFields.tsx";
import { HARMS, TagsField } from "./TagsField.tsx";

/** Takes the fields that change. `null` clears one. */
export type Edit = (changes: Record<string, unknown>, field?: string) => unknown;

const TYPES = [{ id: "", label: "Other" }, ...choicesOf(DAMAGE_TYPES)];

interface DamageFieldsProps {
  attack: Partial<Pick<Weapon, "damage" | "type" | "times">>;
  edit: Edit;
}

export function DamageFields({ attack, edit }: DamageFieldsProps): ReactNode {
  return (
    <FieldRow>
      <TextField
        label="Damage dice"
        value={attack.damage ?? "0"}
        check={needsDice}
        onChange={(damage, { field }) => edit({ damage }, field)}
      />
      <Select
        label="Type"
        options={TYPES}
        value={attack.type ?? ""}
        onChange={(type) => edit({ type: type || null })}
      />
      <NumberField
        label="Times a round"
        min={1}
        max={20}
        placeholder="1"
        value={attack.times}
        onChange={(times, { field }) => edit({ times }, field)}
        onClear={({ field }) => edit({ times: null }, field)}
      />
    </FieldRow>
  );
}

export function RangeFields({ weapon: { range }, edit }: { weapon: Weapon; edit: Edit }): ReactNode {
  return (
    <>
      <List>
        <SwitchRow
          label="Ranged"
          on={range !== undefined}
          onChange={(on) => edit({ range: on ? { effective: 20, maximum: 60 } : null })}
        />
      </List>
      {range && (
        <FieldRow>
          <NumberField
            label="Effective, m"
            value={range.effective}
            onChange={(effective, { field }) => edit({ range: { ...range, effective } }, field)}
          />
          <NumberField
            label="Maximum, m"
            value={range.maximum}
            onChange={(maximum, { field }) => edit({ range: { ...range, maximum } }, field)}
          />
        </FieldRow>
      )}
    </>
  );
}

interface HitFieldsProps {
  attack: Pick<Weapon, "tags" | "sure" | "drains" | "unless" | "halvedBy" | "onHit">;
  edit: Edit;
}

/** What any attack can have, whether it is a weapon's, a creature's or an effect's. */
export function HitFields({ attack, edit }: HitFieldsProps): ReactNode {
  return (
    <>
      <TagsField
        label="Its hits count as"
        offered={[...MAKE_TAGS, ...HARMS]}
        tags={attack.tags}
        onChange={(tags) => edit({ tags: tags.length > 0 ? tags : null })}
      />
      <List>
        <SwitchRow
          label="No throw to hit"
          text="Like a breath or a gaze."
          on={attack.sure === true}
          onChange={(sure) => edit({ sure: sure || null })}
        />
        <SwitchRow
          label="Drains life"
          text="It heals the attacker by half the damage dealt."
          on={attack.drains === true}
          onChange={(drains) => edit({ drains: drains || null })}
        />
      </List>
      <SaveFields
        label="A throw that avoids it all"
        save={attack.unless}
        onChange={(unless, field) => edit({ unless }, field)}
      />
      <SaveFields
        label="A throw for half damage"
        save={attack.halvedBy}
        onChange={(halvedBy, field) => edit({ halvedBy }, field)}
      />
      <OutcomesEditor
        title="On a hit"
        aim="target"
        outcomes={attack.onHit ?? []}
        onChange={(onHit) => edit({ onHit: onHit.length > 0 ? onHit : null })}
      />
    </>
  );
}
