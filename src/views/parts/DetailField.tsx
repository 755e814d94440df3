import type { Trait } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { Select } from "../../ui/choices.tsx";
import { TextField } from "../../ui/fields.tsx";

/** What a trait asks its taker to name, or to pick. */
export function DetailField({
  trait: { name, asks, options },
  value,
  onChange,
}: {
  trait: Trait;
  value: string;
  onChange(detail: string, field?: string): unknown;
}): ReactNode {
  if (!asks) return null;
  const label = `${name}: ${asks.toLowerCase()}`;
  if (options.length === 0)
    return <TextField label={label} value={value} onChange={(text, { field }) => onChange(text, field)} />;
  return (
    <Select
      label={label}
      options={[...new Set([value, ...options])]
        .filter(Boolean)
        .sort()
        .map((id) => ({ id, label: id }))}
      value={value || options[0]}
      onChange={onChange}
    />
  );
}
