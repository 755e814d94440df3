import type { Library } from "@quantum-sheet/rules/model";
import { libraryOf } from "../storage/library.ts";
import { useSaving } from "./saving.ts";

export function useLibrary(): Library {
  return useSaving(({ snapshot }) => libraryOf(snapshot));
}
