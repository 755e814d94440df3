import { DAMAGE_TYPES, type Effect, MAKE_TAGS } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { NumberField } from "../../ui/fields.tsx";
import type { Edit } from "./AttackFields.tsx";
import { AFFLICTIONS, HARMS, TagsField } from "./TagsField.tsx";

type Facing = Extract<Effect, { kind: "immune" | "resistant" | "vulnerable" | "backlash" }>;

const LABELS = {
  immune: "Immune to",
  resistant: "Half damage from",
  vulnerable: "More damage from",
  backlash: "When hit by",
};
const DAMAGE = [...DAMAGE_TYPES, ...MAKE_TAGS, "spell", ...HARMS];

/** What an immunity, a resistance or a weakness meets. */
export function HarmFields({ effect, edit }: { effect: Facing; edit: Edit }): ReactNode {
  const { kind, to, except } = effect;
  return (
    <>
      <TagsField
        label={LABELS[kind]}
        offered={[
          "attack",
          ...(kind === "backlash" ? ["melee", "weapon", "metal"] : []),
          ...DAMAGE,
          ...(kind === "immune" ? AFFLICTIONS : []),
        ]}
        tags={to}
        onChange={(tags) => edit({ to: tags })}
      />
      <TagsField label="Except" offered={DAMAGE} tags={except} onChange={(tags) => edit({ except: tags })} />
      {kind === "vulnerable" && (
        <NumberField
          label="Extra dice (empty for double)"
          min={1}
          max={20}
          placeholder="double"
          value={effect.dice}
          onChange={(dice) => edit({ dice })}
          onClear={() => edit({ dice: null })}
        />
      )}
    </>
  );
}
