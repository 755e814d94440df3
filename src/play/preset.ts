import { type PresetId, REFEREE } from "@quantum-sheet/rules/model";
import { useHashLocation } from "wouter/use-hash-location";
import { characterAt } from "../storage/head-start.ts";
import { presetOf } from "../storage/setting.ts";
import { useSaving } from "./saving.ts";

/** Whose screen a route is: a character's, the Referee's, or nobody's. */
export function actorAt(route: string): string | undefined {
  return route.startsWith("/referee") ? REFEREE : characterAt(route);
}

/** The setting on screen. It goes by the route, so that dialogs which lie over any screen have it too. */
export function usePreset(): PresetId {
  const [route] = useHashLocation();
  return useSaving(({ snapshot }) => presetOf(snapshot, actorAt(route)));
}
