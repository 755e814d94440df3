import "./storage/head-start.ts";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { headStart } from "./storage/head-start.ts";
import { guardTaps } from "./ui/one-tap.ts";
import { App } from "./views/app/App.tsx";
import { NotLoaded } from "./views/app/NotLoaded.tsx";
import "./styles.css";

async function start(container: HTMLElement): Promise<void> {
  const loading = import("./launch.ts");
  // They load while the database opens, so the first screen is laid out once.
  for (const font of document.fonts) font.load().catch(() => undefined);
  guardTaps();
  const root = createRoot(container);
  const draw = (screen: ReactNode): void => flushSync(() => root.render(screen));
  // With nothing stored, the first screen need not wait for the code that reads and plays.
  if ((await headStart) === "none") draw(<App />);
  await loading.then(
    ({ launch }) => launch((parts) => draw(<App parts={parts} />)),
    () => draw(<NotLoaded />),
  );
}

const container = document.getElementById("app");
if (container) void start(container);
