import { useState } from "react";

const PREFIX = "quantum-sheet:draft:";

/** Unsaved actions share this storage, and must always find room. */
const MOST_CHARACTERS = 500_000;

type Keep<T> = (next: T | undefined) => void;

function useKept<T>(
  storage: () => Storage,
  name: string | undefined,
  revive: (kept: unknown) => T,
  fresh: () => T,
): [T, Keep<T>] {
  const [draft, setDraft] = useState(() => {
    try {
      return name ? revive(JSON.parse(storage().getItem(PREFIX + name) ?? "")) : fresh();
    } catch {
      return fresh();
    }
  });
  function keep(next: T | undefined): void {
    setDraft(next ?? fresh());
    if (!name) return;
    try {
      const text = JSON.stringify(next) ?? "";
      if (text && text.length <= MOST_CHARACTERS) storage().setItem(PREFIX + name, text);
      else storage().removeItem(PREFIX + name);
    } catch {
      // With no room or no permission, the draft lasts as long as the page.
    }
  }
  return [draft, keep];
}

/**
 * State that outlives the browser, for a form that is not yet a stored record. Android does not restore
 * `sessionStorage`. `revive` validates what was kept. Setting `undefined` throws the draft away.
 */
export function useDraft<T>(name: string | undefined, revive: (kept: unknown) => T, fresh: () => T): [T, Keep<T>] {
  return useKept(() => localStorage, name, revive, fresh);
}

/** Throws away every draft whose name begins so. */
export function discardDrafts(start: string): void {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX + start)) localStorage.removeItem(key);
  } catch {
    // Then nothing was kept.
  }
}

/** A search or a clipboard's text. It survives a reload, and would only be in the way on another day. */
export function useTextDraft(name: string): [string, Keep<string>] {
  return useKept(
    () => sessionStorage,
    name,
    String,
    () => "",
  );
}
