import type { JournalEntry, Undone } from "../storage/records.ts";
import { newestEntry, rowOf, type Shelf } from "../storage/shelf.ts";
import { inTurn } from "./in-turn.ts";
import { loadEngine } from "./load-engine.ts";
import { notify } from "./notices.ts";
import { change, currentShelf, flush, useSaving } from "./saving.ts";

async function turn({ actionId, party }: Omit<Undone, "title">, undone: boolean): Promise<boolean> {
  const { turnAction } = await loadEngine();
  return change({ characters: party, actionId }, (shelf, occasion) =>
    turnAction(shelf, actionId, party, undone, occasion),
  );
}

function nextToRedo(shelf: Shelf, characterId: string): Undone | undefined {
  return rowOf(shelf, characterId)?.redo?.at(-1);
}

export function useNextToRedo(characterId: string): Undone | undefined {
  return useSaving(({ shelf }) => nextToRedo(shelf, characterId));
}

function tell(text: string, characterId: string): void {
  const more = nextToRedo(currentShelf(), characterId);
  notify({ text, button: more && { label: "Redo", run: () => void redo(characterId) } });
}

export async function takeBack({ undo, title, characterId }: JournalEntry): Promise<void> {
  if (undo && (await turn(undo, true))) tell(`Undone: ${title}`, characterId);
}

/** Takes back the newest action that this window knows of. A later one from elsewhere makes it refuse. */
export function undo(characterId: string): Promise<void> {
  return inTurn(async () => {
    if (!useSaving.getState().trouble) await flush();
    const entry = newestEntry(currentShelf(), characterId);
    if (entry) await takeBack(entry);
  });
}

export function redo(characterId: string): Promise<void> {
  return inTurn(async () => {
    const next = nextToRedo(currentShelf(), characterId);
    if (next && (await turn(next, false))) tell(`Redone: ${next.title}`, characterId);
  });
}
