import { preview } from "@quantum-sheet/rules/chapters";
import type { Procedure, Run } from "@quantum-sheet/rules/engine";
import { useLibrary } from "./library.ts";
import { useLedger, usePlaying } from "./open-character.ts";

/** What this procedure would do to the open character. */
export function usePreview<Args>(procedure: Procedure<Args>, args: NoInfer<Args>): Run {
  const { character } = usePlaying();
  const ledger = useLedger();
  const world = { characters: { [character.id]: character }, ledger };
  return preview(world, { id: "preview", actor: character.id, procedure, args }, useLibrary());
}
