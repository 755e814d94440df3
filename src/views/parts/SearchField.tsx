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

/** A dialog opened by keyboard starts in its search. After a tap it does not, or a phone's keys would hide the list. */
function readyForKeys(input: HTMLInputElement | null): void {
  input?.toggleAttribute("autofocus", document.querySelector("button:focus-visible") !== null);
}

export function SearchField({ label = "Search", onEnter, ...field }: Props): ReactNode {
  return (
    <TextField
      ref={readyForKeys}
      label={label}
      type="search"
      enterKeyHint="go"
      onEnter={() => field.value.trim() && onEnter()}
      {...field}
    />
  );
}
