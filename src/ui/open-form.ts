import { useEffect } from "react";

const KEY = "quantum-sheet:open-form";

function mark(route: string | undefined): void {
  try {
    if (route) localStorage.setItem(KEY, route);
    else localStorage.removeItem(KEY);
  } catch {
    // With no room or no permission, the app opens where it usually does.
  }
}

/** While a form is open, the app reopens on its screen. Leaving it takes the mark away, and being killed does not. */
export function useReopenHere(open = true): void {
  useEffect(() => {
    if (!open) return;
    mark(location.hash.slice(1));
    return () => mark(undefined);
  }, [open]);
}

/** The route of the form that was open when the app last stopped. It is given once. */
export function takeOpenForm(): string | undefined {
  try {
    return localStorage.getItem(KEY) ?? undefined;
  } catch {
    return undefined;
  } finally {
    mark(undefined);
  }
}
