import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useNewestEntry } from "../../play/open-character.ts";
import { undo } from "../../play/undo.ts";
import { IconButton } from "../../ui/Button.tsx";

/** `of` is a character's id, or the Referee's. */
export function UndoButton({ of }: { of: string }): ReactNode {
  const newest = useNewestEntry(of);
  return (
    <IconButton
      label="Undo"
      title={newest?.undo && `Take back: ${newest.title}`}
      icon={Undo2}
      disabled={!newest?.undo}
      onClick={() => void undo(of)}
    />
  );
}
