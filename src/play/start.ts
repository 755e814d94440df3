import { flush, refresh, unsavedCommands, watch } from "./saving.ts";
import { recoverUnsaved, stashUnsaved } from "./stash.ts";

/** Resolves when the first screen can be drawn. No write is made before the stored records are read. */
export async function startPlay(): Promise<void> {
  await watch({ packs: true });
  await recoverUnsaved();
  addEventListener("pagehide", stashUnsaved);
  document.addEventListener("visibilitychange", () => {
    stashUnsaved();
    // On waking, the connection may be gone and other windows may have written.
    void (document.hidden ? flush() : refresh()).then(stashUnsaved);
  });
}

/** Says whether everything is stored. */
export async function saveEverything(): Promise<boolean> {
  await flush();
  return unsavedCommands().length === 0;
}
