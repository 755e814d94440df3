import type { ReactNode } from "react";
import { TextField } from "../../ui/fields.tsx";

interface Props {
  label?: string;
  placeholder?: string;
  value: string;
  onChange(query: string): void;
  /** Takes the best match. */
  onEnter(): void;
}

export function SearchField({ label = "Search", onEnter, ...field }: Props): ReactNode {
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (field.value.trim()) onEnter();
      }}
    >
      <TextField label={label} type="search" enterKeyHint="go" {...field} />
    </form>
  );
}
