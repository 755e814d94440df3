import { byId, read } from "@quantum-sheet/rules/base";
import { libraryWith } from "@quantum-sheet/rules/content";
import { type Pack, Table } from "@quantum-sheet/rules/model";
import { type ReactNode, useMemo } from "react";
import { useLibrary } from "../../play/library.ts";
import { useDraft } from "../../ui/use-draft.ts";
import { ShownLibrary } from "../packs/shown-library.ts";
import type { TableRow } from "./deeds.ts";
import { RowDeeds } from "./RowDeeds.tsx";

const isSame = (a: TableRow, b: TableRow): boolean => a.from === b.from && a.name === b.name && a.text === b.text;

/** A pasted table with the user's changes. Each holds for as long as its row has the same words. */
export function useChangedRows(draftName: string, pack?: Pack): [Pack | undefined, (row: TableRow) => void] {
  const [changed, setChanged] = useDraft<TableRow[]>(
    draftName,
    (rows) => read(Table, { id: "draft", name: "Draft", dice: "1D", rows }).rows,
    () => [],
  );
  const withChanges = useMemo(() => {
    const change = (row: TableRow): TableRow => ({ ...(changed.find((each) => isSame(each, row)) ?? row), to: row.to });
    return pack && { ...pack, tables: pack.tables.map((table) => ({ ...table, rows: table.rows.map(change) })) };
  }, [pack, changed]);
  return [withChanges, (row) => setChanged([row, ...changed.filter((each) => !isSame(each, row))])];
}

/** What the rows of a table that is not stored yet would do. */
export function PastedDeeds({ pack, onChange }: { pack: Pack; onChange(row: TableRow): void }): ReactNode {
  const stored = useLibrary();
  const library = useMemo(() => libraryWith(stored, pack), [stored, pack]);
  return (
    <ShownLibrary value={library}>
      <RowDeeds
        rows={byId(library.tables, pack.tables[0]?.id ?? "")?.rows ?? []}
        onChange={(_at, row) => onChange(row)}
      />
    </ShownLibrary>
  );
}
