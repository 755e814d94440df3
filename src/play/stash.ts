import * as v from "valibot";
import { newId } from "../storage/ids.ts";
import { StoredAction } from "../storage/records.ts";
import type { Command } from "../storage/shelf.ts";
import type { ActionCommand } from "./action-command.ts";
import { loadEngine } from "./actions.ts";
import { flush, submit, unsavedCommands } from "./saving.ts";

const PREFIX = "quantum-sheet:unsaved:";
const OWN_KEY = PREFIX + newId();

const Stash = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(
    v.object({
      commandId: v.string(),
      others: v.optional(v.array(v.string())),
      field: v.optional(v.string()),
      action: v.object({ id: v.string(), actor: v.string(), ...StoredAction.entries }),
    }),
  ),
);

function isAction(command: Command): command is ActionCommand {
  return "request" in command;
}

/** localStorage is refused in some private modes, and the app must play all the same. */
function ifAllowed<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A page that is going away cannot wait for IndexedDB, but localStorage is written at once. */
export function stashUnsaved(): void {
  const stash = unsavedCommands()
    .filter(isAction)
    .map(({ id, request }) => ({
      ...request,
      commandId: id,
      action: { answers: {}, ...request.action, procedure: request.action.procedure.id },
    }));
  ifAllowed(() =>
    stash.length > 0 ? localStorage.setItem(OWN_KEY, JSON.stringify(stash)) : localStorage.removeItem(OWN_KEY),
  );
}

/** Replays what an earlier page left unsaved. The database's receipts skip whatever did land. */
export async function recoverUnsaved(): Promise<void> {
  const keys = ifAllowed(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
  if (keys.length === 0) return;
  const { actionCommand, procedureById } = await loadEngine();
  const replays = keys.flatMap((key) => {
    const stash = v.safeParse(Stash, localStorage.getItem(key));
    return (stash.success ? stash.output : []).flatMap(({ commandId, action, ...rest }) => {
      const procedure = procedureById(action.procedure);
      return procedure ? [submit(actionCommand({ ...rest, action: { ...action, procedure } }, false, commandId))] : [];
    });
  });
  // This page now holds them, and stashes them under its own key until they are stored.
  for (const key of keys) localStorage.removeItem(key);
  stashUnsaved();
  await Promise.all(replays);
  void flush().then(stashUnsaved);
}
