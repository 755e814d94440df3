import "./storage/head-start.ts";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { keepOffline } from "./platform/offline.ts";
import { loadEngine } from "./play/actions.ts";
import { currentSnapshot, storage, watch } from "./play/saving.ts";
import { saveEverything, startPlay, whenInParty } from "./play/start.ts";
import { afterPaint } from "./ui/after-paint.ts";
import { preloadScreens } from "./ui/on-demand.tsx";
import { guardTaps } from "./ui/one-tap.ts";
import { App } from "./views/app/App.tsx";
import { resumeRoute } from "./views/app/routes.ts";
import "./styles.css";

async function start(container: HTMLElement): Promise<void> {
  // They load while the database opens, so the first screen is laid out once.
  for (const font of document.fonts) font.load().catch(() => undefined);
  guardTaps();
  await startPlay();
  const open = resumeRoute();
  // Read beforehand, so that the first paint is the sheet and not an empty frame.
  if (open) await watch({ characters: [open] });
  flushSync(() => createRoot(container).render(<App />));
  // After the first paint, so that none of this delays it.
  afterPaint(() => {
    keepOffline(saveEverything);
    // A failure here shows itself when the first action wants them.
    storage.database().catch(() => undefined);
    loadEngine().then(
      ({ libraryOf }) => libraryOf(currentSnapshot()),
      () => undefined,
    );
    preloadScreens();
    whenInParty(() => import("./party/follow.ts").then(({ followParty }) => followParty()));
  });
}

const container = document.getElementById("app");
if (container) void start(container);
