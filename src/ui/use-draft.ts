import { useState } from "react";

/**
 * State that survives a reload of this window, for a form that is not yet a stored record.
 * `revive` validates what was kept. Setting `undefined` throws the draft away.
 */
export function useDraft<T>(
  name: string,
  revive: (kept: unknown) => T,
  fresh: () => T,
): [T, (next: T | undefined) => void] {
  const key = `quantum-sheet:draft:${name}`;
  const [draft, setDraft] = useState(() => {
    try {
      return revive(JSON.parse(sessionStorage.getItem(key) ?? ""));
    } catch {
      return fresh();
    }
  });
  function keep(next: T | undefined): void {
    if (next !== undefined) setDraft(next);
    try {
      if (next === undefined) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, JSON.stringify(next));
    } catch {
      // With no room or no permission, the draft lasts as long as the page.
    }
  }
  return [draft, keep];
}

export function useTextDraft(name: string): [string, (next: string | undefined) => void] {
  return useDraft(name, String, () => "");
}
