import type { Library } from "@quantum-sheet/rules/model";
import { createContext, use } from "react";
import { useLibrary } from "../../play/library.ts";

/** Set inside a preview, whose entries are not stored yet. */
export const ShownLibrary = createContext<Library | undefined>(undefined);

export function useShownLibrary(): Library {
  const stored = useLibrary();
  return use(ShownLibrary) ?? stored;
}
