import { type Procedure, preview, type Run } from "@quantum-sheet/rules";
import { useLibrary } from "./library.ts";
import { usePlaying } from "./open-character.ts";
import { useSaving } from "./saving.ts";

/** What this procedure would do to the open character. */
export function usePreview<Args>(procedure: Procedure<Args>, args: NoInfer<Args>): Run {
  const { character } = usePlaying();
  const ledger = useSaving(({ shelf }) => shelf.ledger);
  const world = { characters: { [character.id]: character }, ledger };
  return preview(world, { id: "preview", actor: character.id, procedure, args }, useLibrary());
}
