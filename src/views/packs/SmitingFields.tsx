import { read, withChanges } from "@quantum-sheet/rules/base";
import { DAMAGE_TYPES, Smiting } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { Select, SwitchRow } from "../../ui/choices.tsx";
import { FieldRow, TextField } from "../../ui/fields.tsx";
import { List } from "../../ui/layout.tsx";
import { needsDice } from "../parts/checks.ts";
import type { Edit } from "./AttackFields.tsx";
import { OutcomesEditor } from "./OutcomesEditor.tsx";
import { choicesOf, including, SaveFields } from "./SaveFields.tsx";
import { AFFLICTIONS, HARMS, TagsField } from "./TagsField.tsx";

const ARMORS = [{ id: "", label: "None" }, ...choicesOf(["metal", "leather", "cloth"])];

/** A plain number is a limit, and anything else is rolled. */
function reachOf(text: string): Record<string, unknown> {
  return /^[1-9]\d?$/.test(text.trim())
    ? { targets: Number(text), targetDice: null }
    : { targets: null, targetDice: text };
}

interface SmitingFieldsProps {
  atFoe?: Smiting;
  /** What it counts as, until the player says otherwise. */
  tags: string[];
  onChange(atFoe: Smiting | null): void;
}

/** What a spell or an ability does to foes. */
export function SmitingFields({ atFoe, tags, onChange }: SmitingFieldsProps): ReactNode {
  const edit: Edit = (changes) => onChange(read(Smiting, withChanges(atFoe ?? {}, changes)));
  return (
    <>
      <List>
        <SwitchRow
          label="It strikes foes"
          text="It needs no throw to hit."
          on={atFoe !== undefined}
          onChange={(on) => onChange(on ? { tags, damage: "2D" } : null)}
        />
      </List>
      {atFoe && (
        <>
          <FieldRow>
            <TextField
              label="Damage (0 for none)"
              value={atFoe.damage ?? "0"}
              check={needsDice}
              onChange={(damage) => edit({ damage: damage === "0" ? null : damage })}
            />
            <TextField
              label="How many foes"
              value={atFoe.targetDice ?? String(atFoe.targets ?? 1)}
              check={needsDice}
              onChange={(text) => edit(reachOf(text))}
            />
          </FieldRow>
          <TagsField
            label="It counts as"
            offered={["magic", "spell", ...DAMAGE_TYPES, ...HARMS, ...AFFLICTIONS]}
            tags={atFoe.tags}
            onChange={(next) => edit({ tags: next })}
          />
          <Select
            label="Armor that it ignores"
            options={including(ARMORS, atFoe.through)}
            value={atFoe.through ?? ""}
            onChange={(through) => edit({ through: through || null })}
          />
          <SaveFields label="The foe's throw to avoid it" save={atFoe.unless} onChange={(unless) => edit({ unless })} />
          <SaveFields
            label="The foe's throw to halve it"
            save={atFoe.halvedBy}
            onChange={(halvedBy) => edit({ halvedBy })}
          />
          <OutcomesEditor
            title="What else it does to a foe"
            outcomes={atFoe.outcomes ?? []}
            onChange={(outcomes) => edit({ outcomes })}
          />
        </>
      )}
    </>
  );
}
