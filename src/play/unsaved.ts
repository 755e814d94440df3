import * as v from "valibot";
import { newId } from "../storage/ids.ts";
import { StoredAction } from "../storage/records.ts";
import type { Command } from "../storage/snapshot.ts";
import { OpenCall } from "../sync/record.ts";
import type { ActionCommand } from "./action-command.ts";
import { loadEngine } from "./actions.ts";
import { flush, submit, unsavedCommands } from "./saving.ts";

const PREFIX = "quantum-sheet:unsaved:";
const OWN_KEY = PREFIX + newId();

const Unsaved = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(
    v.object({
      commandId: v.string(),
      others: v.optional(v.array(v.string())),
      field: v.optional(v.string()),
      /** The first release did not say, and played every keystroke on top of the last. */
      onTop: v.optional(v.boolean(), true),
      answers: v.optional(OpenCall),
      action: v.pipe(
        v.object({
          id: v.string(),
          actor: v.string(),
          ...StoredAction.entries,
          companions: StoredAction.entries.members,
        }),
        // The first release's name for them.
        v.transform(({ companions, ...action }) => ({ members: companions, ...action })),
      ),
    }),
  ),
);

function isAction(command: Command): command is ActionCommand {
  return "request" in command;
}

/** localStorage is refused in some private modes, and the app must play all the same. */
export function ifAllowed<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** A page that is going away cannot wait for IndexedDB, but localStorage is written at once. */
export function keepUnsaved(): void {
  const unsaved = unsavedCommands()
    .filter(isAction)
    .map(({ id, request }) => ({
      ...request,
      commandId: id,
      onTop: request.onTop ?? false,
      action: { answers: {}, ...request.action, procedure: request.action.procedure.id },
    }));
  ifAllowed(() =>
    unsaved.length > 0 ? localStorage.setItem(OWN_KEY, JSON.stringify(unsaved)) : localStorage.removeItem(OWN_KEY),
  );
}

/** Replays what an earlier page left unsaved. The database's receipts skip whatever did land. */
export async function recoverUnsaved(): Promise<void> {
  const keys = ifAllowed(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
  if (keys.length === 0) return;
  const { actionCommand, procedureById } = await loadEngine();
  const replays = keys.flatMap((key) => {
    const unsaved = v.safeParse(Unsaved, localStorage.getItem(key));
    return (unsaved.success ? unsaved.output : []).flatMap(({ commandId, action, ...rest }) => {
      const procedure = procedureById(action.procedure);
      return procedure ? [submit(actionCommand({ ...rest, action: { ...action, procedure } }, false, commandId))] : [];
    });
  });
  // This page now holds them, and keeps them under its own key until they are stored.
  for (const key of keys) localStorage.removeItem(key);
  keepUnsaved();
  await Promise.all(replays);
  void flush().then(keepUnsaved);
}
