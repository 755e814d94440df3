import { rowRange } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { List, Row } from "../../ui/layout.tsx";
import { useShownLibrary } from "../packs/shown-library.ts";
import { deedsOf, type TableRow, wordsOf } from "./deeds.ts";
import { RowDialog } from "./RowDialog.tsx";

interface Props {
  rows: readonly TableRow[];
  /** Its words, and the entries that it names, can be changed too. */
  stored?: boolean;
  onChange(at: number, row: TableRow): unknown;
}

/** Each row, with what it will do in plain words. A tap changes that. */
export function RowDeeds({ rows, stored, onChange }: Props): ReactNode {
  const library = useShownLibrary();
  const [open, setOpen] = useState(-1);
  const opened = rows[open];
  return (
    <>
      <List label="What each row does">
        {rows.map((row, at) => {
          const deeds = deedsOf(row, library);
          return (
            <Row
              key={at}
              title={row.name}
              value={rowRange(row)}
              detail={
                <>
                  {stored && wordsOf(row, library)}
                  <span className={`mt-0.5 block ${deeds.length > 0 ? "font-semibold text-ink" : "italic"}`}>
                    {deeds.join(". ") || "Read out only"}
                  </span>
                </>
              }
              onClick={() => setOpen(at)}
            />
          );
        })}
      </List>
      {opened && (
        <RowDialog row={opened} stored={stored} onKeep={(row) => onChange(open, row)} onClose={() => setOpen(-1)} />
      )}
    </>
  );
}
