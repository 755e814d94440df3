import { create } from "zustand";

const HOUR_MS = 3_600_000;
const RELOADED_AT = "quantum-sheet:reloaded-at";

interface Offline {
  state: "preparing" | "ready" | "unavailable";
  /** Set while a new version is waiting. Resolves to false if unsaved work held it back. */
  update?: () => Promise<boolean>;
}

export const useOffline = create<Offline>(() => ({ state: "preparing" }));

function offerUpdate(registration: ServiceWorkerRegistration, save: () => Promise<boolean>): void {
  async function update(): Promise<boolean> {
    if (!(await save())) return false;
    const { waiting } = registration;
    // Only the window that asked reloads. Any other keeps its offer, and takes it up when its player does.
    if (!waiting) location.reload();
    waiting?.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting?.postMessage({ type: "SKIP_WAITING" });
    return true;
  }
  useOffline.setState({ update });
}

/** Code that a newer version has swept from the cache cannot be loaded. One reload brings that version in. */
function reloadForLostCode(save: () => Promise<boolean>): void {
  addEventListener("vite:preloadError", async () => {
    const lately = Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < 60_000;
    if (lately || !navigator.serviceWorker?.controller || !(await save())) return;
    sessionStorage.setItem(RELOADED_AT, String(Date.now()));
    location.reload();
  });
}

/** Registers the service worker. A new version waits until the player asks for it, and `save` runs first. */
export async function keepOffline(save: () => Promise<boolean>): Promise<void> {
  reloadForLostCode(save);
  const workers = import.meta.env.PROD ? navigator.serviceWorker : undefined;
  const registration = await workers?.register("./sw.js").catch(() => undefined);
  if (!workers || !registration) return useOffline.setState({ state: workers?.controller ? "ready" : "unavailable" });

  const look = (): void => {
    if (registration.waiting && registration.active) offerUpdate(registration, save);
    if (workers.controller || registration.active?.state === "activated") useOffline.setState({ state: "ready" });
  };
  const follow = (): void => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", follow);
  workers.addEventListener("controllerchange", look);
  follow();
  look();

  // Offline, the check fails, and there is nothing to do about it.
  const check = (): void => void registration.update().catch(() => undefined);
  setInterval(check, HOUR_MS);
  document.addEventListener("visibilitychange", () => document.hidden || check());
}
