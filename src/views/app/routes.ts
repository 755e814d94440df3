import { actorAt } from "../../play/preset.ts";
import { currentSnapshot, type Scope } from "../../play/saving.ts";
import { takeOpenForm } from "../../ui/open-form.ts";

export function pathTo(characterId: string, screen = "sheet"): string {
  return `/c/${characterId}/${screen}`;
}

/** The last tab that was open, or the list if there is none. With a character, it is one of theirs. */
export function homeRoute(characterId?: string): string {
  const route = currentSnapshot().preferences.route || "/characters";
  return characterId && !route.startsWith(pathTo(characterId, "")) ? pathTo(characterId) : route;
}

/** Launching from the icon gives no route, so the app takes up the one that it left. Gives the records that it shows. */
export function resumeRoute(): Scope {
  const form = takeOpenForm();
  if (/^#?\/?$/.test(location.hash)) history.replaceState(null, "", `#${form ?? homeRoute()}`);
  const route = location.hash.slice(1);
  const actor = actorAt(route);
  return actor ? { characters: [actor] } : { roster: route === "/characters" };
}
