import { type Line, plural } from "@quantum-sheet/rules/base";
import { type Additions, type Library, makeLibrary, rowRange, type Table } from "@quantum-sheet/rules/model";
import { describeOutcome } from "@quantum-sheet/rules/sheet";
import { type ReactNode, useMemo, useState } from "react";
import { useLibrary } from "../../play/library.ts";
import { notify, reasonOf } from "../../play/notices.ts";
import { addToPack, ownPackFile, pastedId } from "../../play/packs.ts";
import { checkSize, decode, type PastableGroup, readPastedGear, readPastedTable } from "../../play/pasting.ts";
import { newId } from "../../play/roster.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/choices.tsx";
import { Dialog, DialogFoot } from "../../ui/Dialog.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { TextArea } from "../../ui/fields.tsx";
import { Lines } from "../../ui/Lines.tsx";
import { Callout, Hint } from "../../ui/layout.tsx";
import { useDraft } from "../../ui/use-draft.ts";
import { offerFile } from "../files/exporting.ts";
import { GROUP_NAMES } from "../inventory/Catalogue.tsx";
import { describeGoods } from "../inventory/describe.ts";

/** The name of the draft that says what is being replaced. Those of the text and dice begin the same way. */
export const PASTING = "pasting";

export type Pasting = { table: Table } | { group: PastableGroup };

interface Preview {
  summary?: string;
  lines: Line[];
  skipped: string[];
  problems: string[];
  additions?: Additions;
}

const DICE = [
  { id: "", label: "Work it out" },
  ...["1D", "2D", "3D", "D66", "d3", "d4", "d20", "d100"].map((id) => ({ id, label: id })),
];
const MOST_PROBLEMS = 6;

function previewOf(text: string, pasting: Pasting, library: Library, dice: string): Preview {
  if ("group" in pasting) {
    const { items, ...rest } = readPastedGear(text, pasting.group, pastedId);
    const lines = items.flatMap((item) => [
      { text: item.name, value: String(item.price ?? "") },
      { text: describeGoods(item), detail: true },
    ]);
    return { ...rest, lines, summary: plural(items.length, "item"), additions: { items } };
  }
  const { rows, pack, ...rest } = readPastedTable(text, pasting.table, library, newId, dice || undefined);
  const added = makeLibrary(pack ? [pack] : []);
  const all = {
    ...library,
    spells: [...added.spells, ...library.spells],
    mutations: [...added.mutations, ...library.mutations],
    items: [...added.items, ...library.items],
  };
  const lines = rows.flatMap((row, at) => {
    const applied = pack?.tables[0]?.rows[at]?.outcomes.map((outcome) => describeOutcome(outcome, all)).join(", ");
    return [
      { text: row.name, value: rowRange(row) },
      { text: `${row.text} ${applied ? `→ ${applied}` : pack ? "(read out only)" : ""}`, detail: true },
    ];
  });
  return {
    ...rest,
    lines,
    summary: `${plural(rows.length, "row")}, on ${rest.dice}`,
    additions: pack && { tables: pack.tables, spells: pack.spells, mutations: pack.mutations, items: pack.items },
  };
}

export function PasteDialog({ pasting, onClose }: { pasting: Pasting; onClose(): void }): ReactNode {
  const library = useLibrary();
  const name = "table" in pasting ? pasting.table.name : GROUP_NAMES[pasting.group];
  const [text, setText] = useDraft(`${PASTING}/${name}/text`, String, () => "");
  const [dice, setDice] = useDraft(`${PASTING}/${name}/dice`, String, () => "");
  const [refusal, setRefusal] = useState<string>();
  const preview = useMemo((): Preview | undefined => {
    try {
      return text.trim() ? previewOf(text, pasting, library, dice) : undefined;
    } catch (error) {
      return { lines: [], skipped: [], problems: [reasonOf(error)] };
    }
  }, [text, pasting, library, dice]);
  const problems = refusal ? [refusal] : (preview?.problems ?? []);

  function take(next: string): void {
    setRefusal(undefined);
    setText(next);
  }
  async function open(file: File): Promise<void> {
    try {
      checkSize(file.size);
      take(decode(await file.arrayBuffer()));
    } catch (error) {
      setRefusal(reasonOf(error));
    }
  }
  async function keep(additions: Additions): Promise<void> {
    if (!(await addToPack(additions, undefined, "group" in pasting ? pasting.group : undefined))) return;
    onClose();
    notify({
      text: `${name} is now yours.`,
      button: { label: "Hand the pack over", run: () => offerFile(ownPackFile()) },
    });
  }

  return (
    <Dialog title={name} subtitle="Paste it from a PDF or a spreadsheet, or open a CSV." tall onClose={onClose}>
      <TextArea
        label="Pasted table"
        rows={5}
        placeholder={"table" in pasting ? "2-3 Name: what happens" : "Name, Damage, Range, Cost"}
        value={text}
        onChange={take}
      />
      <FileButton label="Open a CSV" onOpen={(file) => void open(file)} />
      {"table" in pasting && <Select label="Its dice" options={DICE} value={dice} onChange={setDice} />}
      {problems.length > 0 && (
        <Callout tone="bad" alert>
          {problems.slice(0, MOST_PROBLEMS).map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
          {problems.length > MOST_PROBLEMS && `And ${problems.length - MOST_PROBLEMS} more.`}
        </Callout>
      )}
      {preview && <p className="eyebrow">Preview: {preview.summary}</p>}
      {preview && preview.skipped.length > 0 && (
        <Hint>Passed over as headings: {preview.skipped.join(" / ").slice(0, 300)}</Hint>
      )}
      <Lines lines={preview?.lines.slice(0, 400) ?? []} />
      <DialogFoot>
        <Button
          look="primary"
          disabled={!preview?.additions || problems.length > 0}
          onClick={() => preview?.additions && void keep(preview.additions)}
        >
          Use this instead
        </Button>
      </DialogFoot>
    </Dialog>
  );
}
