import { type ReactNode, useState } from "react";
import { cellKey, columnQuestions, type EditedGrid, type Edits, HEADINGS, type Heading } from "../../play/pasting.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { Toggle } from "../../ui/choices.tsx";
import { Hint } from "../../ui/layout.tsx";

const PAGE = 20;
const EDGE = "sticky left-0 z-1 bg-ground";

interface GridEditorProps {
  grid: EditedGrid;
  /** Those that a column may be given. */
  headings: Heading[];
  edits: Edits;
  onChange(edits: Edits): void;
}

/** Sideways only: `scrollIntoView` would also take the page away from the text that is being typed. */
function showColumn(cell: HTMLElement | null): void {
  const box = cell?.closest("section");
  if (cell && box) box.scrollLeft = cell.offsetLeft + cell.offsetWidth - box.clientWidth;
}

/** The pasted text as cells. Columns are named, lines switched and cells corrected here. */
export function GridEditor({ grid, headings, edits, onChange }: GridEditorProps): ReactNode {
  const { columns, rows } = grid;
  const [wanted, setStart] = useState(0);
  const start = wanted < rows.length ? wanted : 0;
  const used = rows.filter((row) => row.used);
  const [asked] = columnQuestions(grid);
  // The text's own widths would change under the finger as a cell is typed in.
  const widthOf = (heading?: Heading): string =>
    heading === "text" ? "min-w-60" : heading === "name" ? "min-w-40" : heading === "roll" ? "min-w-20" : "min-w-28";
  return (
    <>
      <Hint>
        {used.length} used, {rows.length - used.length} skipped. Tick a line to use it, and tap a cell to correct it.
      </Hint>
      <section
        aria-label="The text as a grid"
        className="relative isolate scroll-pl-16 overflow-x-auto rounded-2xl bg-ground"
      >
        <table className="w-full text-left">
          <thead>
            <tr className="align-bottom text-sm text-muted">
              <th className={`${EDGE} px-2 pb-3`}>Line</th>
              {columns.map(({ key, title, heading }, at) => (
                <th
                  key={key}
                  ref={at === asked?.at ? showColumn : undefined}
                  className={`p-0.5 pt-1.5 ${widthOf(heading)}`}
                >
                  <span className="block max-w-28 truncate px-2 font-normal">{title || `Column ${at + 1}`}</span>
                  <select
                    aria-label={`Column ${at + 1} is`}
                    value={heading ?? ""}
                    className={`field w-0 min-w-full px-1 font-semibold ${heading ? "text-ink" : "border-warn bg-warn-ground text-warn"}`}
                    onChange={({ target }) => {
                      const chosen = headings.find((each) => each === target.value);
                      if (chosen) onChange({ ...edits, headings: { ...edits.headings, [key]: chosen } });
                    }}
                  >
                    {!heading && <option value="">Choose…</option>}
                    {headings.map((each) => (
                      <option key={each} value={each}>
                        {HEADINGS[each]}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(start, start + PAGE).map((row) => {
              const lines = (row.lastLine ?? 0) > row.line ? `${row.line}–${row.lastLine}` : row.line;
              const doubted = row.used && row.doubt !== undefined;
              return (
                <tr key={row.key} className={`border-t border-line ${doubted ? "bg-warn-ground" : ""}`}>
                  <th scope="row" className={`${EDGE} p-0`}>
                    <label className="flex min-h-11 items-center gap-1.5 px-2 text-sm whitespace-nowrap text-muted">
                      <input
                        type="checkbox"
                        aria-label={`Use line ${lines}`}
                        checked={row.used && !doubted}
                        className="size-5 accent-accent"
                        onChange={({ target }) =>
                          onChange({ ...edits, used: { ...edits.used, [row.key]: target.checked } })
                        }
                      />
                      {lines}
                    </label>
                  </th>
                  {row.used ? (
                    columns.map(({ key, heading }, at) => (
                      <td key={key} className="border-l border-line p-0">
                        <input
                          aria-label={`Line ${lines}, column ${at + 1}`}
                          dir="auto"
                          autoComplete="off"
                          value={row.cells[at]}
                          className={`h-11 w-0 min-w-full px-2 text-ellipsis -outline-offset-2 ${heading === "ignore" ? "text-muted line-through" : ""}`}
                          onChange={({ target }) =>
                            onChange({ ...edits, cells: { ...edits.cells, [cellKey(row, at)]: target.value } })
                          }
                        />
                      </td>
                    ))
                  ) : (
                    <td colSpan={columns.length} className="max-w-0 truncate px-2 text-sm text-muted">
                      Skipped: {row.cells.join(" ").slice(0, 200)}
                    </td>
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
      {rows.length > PAGE && (
        <ButtonRow>
          <Button small disabled={start === 0} onClick={() => setStart(start - PAGE)}>
            Earlier lines
          </Button>
          <Button small disabled={start + PAGE >= rows.length} onClick={() => setStart(start + PAGE)}>
            Later lines
          </Button>
        </ButtonRow>
      )}
      {grid.twoUp && (
        <div className="flex">
          <Toggle on={!edits.wide} onChange={(on) => onChange({ ...edits, wide: !on })}>
            Printed side by side
          </Toggle>
        </div>
      )}
    </>
  );
}
