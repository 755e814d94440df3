import { byId, capital } from "@quantum-sheet/rules/base";
import { CORE_SKILLS, type Duration, type Save, SETTING_SKILLS, skillName, UNITS } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { type Choice, Select } from "../../ui/choices.tsx";
import { FieldRow, NumberField, TextField } from "../../ui/fields.tsx";
import { needsDice } from "../parts/checks.ts";

export const SKILL_CHOICES = [...CORE_SKILLS, ...SETTING_SKILLS].map(
  (id): Choice<string> => ({ id, label: skillName(id) }),
);

/** What traits and gear help against. */
const PERILS = ["poison", "disease", "contamination", "fear"];

export function choicesOf<T extends string>(ids: readonly T[], word: (id: T) => string = (id) => id): Choice<T>[] {
  return ids.map((id) => ({ id, label: capital(word(id)) }));
}

/** A file can hold what the form does not offer, and a list has to show it as it is. */
export function including(choices: readonly Choice<string>[], id: string | undefined): readonly Choice<string>[] {
  return id === undefined || byId(choices, id) ? choices : [...choices, { id, label: capital(id) }];
}

/** Changes the one tag that a list shows, and keeps the rest. An empty one stands for none. */
export function replacing(tags: readonly string[], shown: string | undefined, next: string): string[] {
  return [next, ...tags.filter((tag) => tag !== shown && tag !== next)].filter(Boolean);
}

export function SaveFields({
  label,
  save,
  onChange,
}: {
  label: string;
  save?: Save;
  onChange(save: Save | null, field?: string): unknown;
}): ReactNode {
  const peril = save?.tags.find((tag) => PERILS.includes(tag));
  return (
    <>
      <Select
        label={label}
        options={including([{ id: "", label: "No throw" }, ...SKILL_CHOICES], save?.skill)}
        value={save?.skill ?? ""}
        onChange={(skill) => onChange(skill ? { target: 6, tags: [], ...save, skill } : null)}
      />
      {save && (
        <FieldRow>
          <NumberField
            label="Its target"
            min={2}
            max={99}
            value={save.target}
            onChange={(target, { field }) => onChange({ ...save, target }, field)}
          />
          <Select
            label="Against"
            options={[{ id: "", label: "Nothing special" }, ...choicesOf(PERILS)]}
            value={peril ?? ""}
            onChange={(tag) => onChange({ ...save, tags: replacing(save.tags, peril, tag) })}
          />
        </FieldRow>
      )}
    </>
  );
}

export function DurationFields({
  lasts,
  onChange,
}: {
  lasts?: Duration;
  onChange(lasts: Duration | null): void;
}): ReactNode {
  return (
    <FieldRow>
      <Select
        label="Lasts"
        options={[{ id: "" as const, label: "No set time" }, ...choicesOf(UNITS)]}
        value={lasts?.unit ?? ""}
        onChange={(unit) => onChange(unit ? { amount: "1D", ...lasts, unit } : null)}
      />
      {lasts && (
        <TextField
          label="How many"
          value={lasts.amount}
          check={needsDice}
          onChange={(amount) => onChange({ ...lasts, amount })}
        />
      )}
    </FieldRow>
  );
}
