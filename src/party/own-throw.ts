import type { JournalEntry } from "../storage/records.ts";
import type { Result } from "../sync/card.ts";
import { brief } from "../sync/parts.ts";

/** This character's first throw in an entry. The entry of whoever acted for several holds everyone's, under their names. */
export function ownThrow({ lines, undo }: JournalEntry, name: string): Result | undefined {
  const mark = `${name}: `;
  const shared = (undo?.actors.length ?? 1) > 1;
  const line = lines.find(({ text, thrown }) => thrown && (!shared || text.startsWith(mark)));
  return line && { text: brief(line.text.slice(line.text.startsWith(mark) ? mark.length : 0)), total: line.value };
}
