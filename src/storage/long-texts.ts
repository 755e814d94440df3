import { editBetween, edited, type TextEdit } from "./text-edit.ts";

// Long notes and portraits lie in the `texts` table, so that a tap does not rewrite them. The character's row has
// null in their place and, under `edits`, what has been typed since. The rescue page uses this, so it has no schemas.

const FIELDS = ["notes", "portrait"] as const;

/** A row holds a text, or an edit of one, up to this length. */
const SHORT = 500;

/** The stored long texts, by id. */
export type Texts = Map<string, unknown>;

function textId(characterId: string, field: string): string {
  return `${characterId}/${field}`;
}

export function textIds(characterId: string): string[] {
  return FIELDS.map((field) => textId(characterId, field));
}

export function textsIn(rows: readonly unknown[]): Texts {
  return new Map(rows.flatMap((row) => (row ? [[Object(row).id, Object(row).text]] : [])));
}

/** A stored row with its long texts put back. Whatever is amiss is left for the validator to name. */
export function wholeRow(raw: unknown, texts: Texts): unknown {
  const { edits, ...row } = Object(raw);
  if (!edits || typeof row.character !== "object") return raw;
  const character = { ...row.character };
  for (const field of FIELDS) {
    if (character[field] !== null || !edits[field]) continue;
    const text = texts.get(textId(row.id, field));
    character[field] = typeof text === "string" ? edited(text, edits[field]) : text;
  }
  return { ...row, character };
}

export interface Split {
  row: object;
  put: { id: string; text: string }[];
  /** The ids of stored texts that the row no longer needs. */
  dropped: string[];
}

const lastEdits = new Map<string, { stored: string; text: string; edit: TextEdit }>();

/** Most writes leave the text as it was, and comparing it letter by letter again would cost each of them. */
function editOf(id: string, stored: string, text: string): TextEdit {
  const last = lastEdits.get(id);
  const edit = last?.stored === stored && last.text === text ? last.edit : editBetween(stored, text);
  lastEdits.set(id, { stored, text, edit });
  return edit;
}

export function splitRow(row: { id: string; character: { notes: string; portrait?: string } }, texts: Texts): Split {
  const character: Record<string, unknown> = { ...row.character };
  const edits: Record<string, TextEdit> = {};
  const split: Split = { row, put: [], dropped: [] };
  for (const field of FIELDS) {
    const id = textId(row.id, field);
    const [stored, text = ""] = [texts.get(id), row.character[field]];
    if (text.length <= SHORT) {
      if (texts.has(id)) split.dropped.push(id);
      continue;
    }
    const edit = typeof stored === "string" ? editOf(id, stored, text) : undefined;
    const small = edit !== undefined && edit.text.length <= SHORT;
    if (!small) split.put.push({ id, text });
    edits[field] = small ? edit : editBetween(text, text);
    character[field] = null;
    split.row = { ...row, character, edits };
  }
  return split;
}
