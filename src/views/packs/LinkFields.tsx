import { byId } from "@quantum-sheet/rules/base";
import { type Link, nameKey } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { TextField } from "../../ui/fields.tsx";
import { Hint } from "../../ui/layout.tsx";
import { needsDice, needsName } from "../parts/checks.ts";
import { useShownLibrary } from "./shown-library.ts";

/** The item, creature or table that a row calls by name. It need not exist yet. */
export function LinkFields({
  link: { kind, ref, called, amount },
  edit,
}: {
  link: Link;
  edit(changes: Record<string, unknown>): void;
}): ReactNode {
  const entries: { id: string; name: string }[] = useShownLibrary()[`${kind}s`];
  const entry = byId(entries, ref);
  function call(name: string): void {
    const key = nameKey(name);
    edit({ called: name, ref: entries.findLast((each) => nameKey(each.name) === key)?.id ?? name });
  }
  return (
    <>
      <TextField label="Its name" value={called ?? entry?.name ?? ref} check={needsName} onChange={call} />
      {!entry && <Hint>No {kind} has that name yet. It links when one does.</Hint>}
      <TextField label="How many" value={amount ?? "1"} check={needsDice} onChange={(amount) => edit({ amount })} />
    </>
  );
}
