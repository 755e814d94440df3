import { castDraft, current, isDraft } from "immer";

/** A record as it stands, outside its draft. That is far quicker to read, and an unchanged one keeps its identity. */
export function settled<T extends object>(record: T): T {
  return isDraft(record) ? current<T>(castDraft(record)) : record;
}
