import { type Character, writeFile } from "@quantum-sheet/rules";
import { writeBackup } from "../storage/files/backup.ts";
import { ROW_VERSION } from "../storage/records.ts";
import { readJournal } from "./open-character.ts";
import { change, currentShelf, useSaving, watch } from "./saving.ts";

export { rescueFile } from "../storage/raw.ts";

/** A file that is ready to hand over. Sharing must start in the tap itself, so it is built beforehand. */
export interface Outgoing {
  /** Without its ending. */
  name: string;
  text: string;
  characterIds: string[];
  warning?: string;
  /** Set where the file is one character. */
  character?: Character;
}

export function characterFile(character: Character): Outgoing {
  return { name: character.name, text: writeFile(character), characterIds: [character.id], character };
}

export async function backupFile(): Promise<Outgoing> {
  await watch({ roster: true, packs: true });
  const shelf = currentShelf();
  const characterIds = [...shelf.characters.keys()];
  const journals = await Promise.all(characterIds.map(async (id) => [id, await readJournal(id)] as const));
  const { text, trimmed } = writeBackup(shelf, new Map(journals));
  const { trouble } = useSaving.getState();
  const warning = trimmed
    ? "The oldest journal entries are left out, to keep the file small enough to import."
    : trouble && trouble !== "newer"
      ? "Storage is failing, so this holds what could be read and all of your unsaved work."
      : undefined;
  return { text, characterIds, warning, name: `Quantum Sheet backup ${new Date().toLocaleDateString("sv")}` };
}

export function markExported({ characterIds }: Outgoing): void {
  if (characterIds.length === 0 || useSaving.getState().trouble === "newer") return;
  void change({ characters: characterIds }, (shelf, { now }) => ({
    characters: characterIds.flatMap((id) => {
      const row = shelf.characters.get(id);
      return row?.rowVersion === ROW_VERSION ? [{ ...row, exportedAt: now }] : [];
    }),
  }));
}
