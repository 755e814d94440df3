import type { ReactNode } from "react";
import { useOffline } from "../../platform/offline.ts";

const WORDS = {
  preparing: "Setting up offline use…",
  ready: "Ready offline",
  failed: "Offline setup failed. Trying again…",
  unavailable: "Needs a network at this address",
};

export function OfflineState(): ReactNode {
  const state = useOffline(({ state }) =>
    state === "preparing" && navigator.serviceWorker?.controller ? "ready" : state,
  );
  return (
    <span className={state === "ready" ? "text-good" : state === "failed" ? "text-warn" : undefined}>
      {WORDS[state]}
    </span>
  );
}
