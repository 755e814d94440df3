import { plural } from "@quantum-sheet/rules/base";
import { isUnlinked } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { useLibrary } from "../../play/library.ts";
import { Hint } from "../../ui/layout.tsx";

/** The names in tables that have no entry yet. `only` holds the ids of the tables to look in. */
export function Unlinked({ only }: { only?: readonly string[] }): ReactNode {
  const library = useLibrary();
  const tables = library.tables.flatMap(({ id, name, rows }) => {
    const loose = rows.flatMap(({ outcomes }) => outcomes.filter((each) => isUnlinked(each, library)));
    const names = [...new Set(loose.map(({ called }) => called))];
    return names.length > 0 && (only?.includes(id) ?? true) ? [{ id, name, names }] : [];
  });
  if (tables.length === 0) return null;
  return (
    <details className="rounded-xl bg-raised px-3">
      <summary className="cursor-pointer py-3 font-semibold">
        {plural(tables.flatMap(({ names }) => names).length, "name")} not linked yet
      </summary>
      <div className="grid gap-2 pb-3 text-sm">
        {tables.map(({ id, name, names }) => (
          <p key={id}>
            <b>{name}:</b> {names.join(", ")}
          </p>
        ))}
        <Hint>
          Paste or make an entry of that name, and it links. Until then a find is a plain item, and a creature or a
          table is read out.
        </Hint>
      </div>
    </details>
  );
}
