import { LaunchingDatabase } from "../storage/launching.ts";
import { loadEngine } from "./load-engine.ts";
import { notifyRefusal } from "./notices.ts";
import { Store } from "./store.ts";

export type { Scope } from "../storage/snapshot.ts";
export type { Trouble } from "./store.ts";

export const storage = new LaunchingDatabase({
  isOld: (desk) => Object(desk).version === undefined,
  async load() {
    const { readDesk, libraryOf } = await loadEngine();
    return (desk, snapshot) => readDesk(desk, libraryOf(snapshot));
  },
});

const otherWindows = new BroadcastChannel("quantum-sheet");

/** This window's one store. */
export const { useSaving, currentSnapshot, watch, isWatching, refresh, submit, change, flush, unsavedCommands } =
  new Store({
    database: storage,
    clock: {
      now: () => Date.now(),
      after(ms, run) {
        const timer = setTimeout(run, ms);
        return () => clearTimeout(timer);
      },
    },
    channel: {
      tell: () => otherWindows.postMessage("changed"),
      listen: (heard) => otherWindows.addEventListener("message", heard),
    },
    onRefusal: notifyRefusal,
  });
