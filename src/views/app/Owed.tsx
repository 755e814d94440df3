import { X } from "lucide-react";
import type { ReactNode } from "react";
import { reopen, useOpenAction } from "../../play/actions.ts";
import { useOwedEntries } from "../../play/open-character.ts";
import { takeBack } from "../../play/undo.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Badge } from "../../ui/layout.tsx";

/** Actions that were closed at a choice. `of` is a character's id, or the Referee's. */
export function Owed({ of }: { of: string }): ReactNode {
  const openId = useOpenAction(({ open }) => open?.request.action.id);
  const owed = useOwedEntries(of).filter(({ undo }) => undo?.actionId !== openId);
  if (owed.length === 0) return null;
  return (
    <section aria-label="Unfinished" className="px-3.5 pb-1">
      {owed.map((entry) => (
        <div key={entry.id} className="flex items-center justify-between">
          <Badge tone="warn" onClick={() => void reopen(entry)}>
            A choice to make: {entry.title}
          </Badge>
          <IconButton label={`Take back ${entry.title}`} icon={X} onClick={() => void takeBack(entry)} />
        </div>
      ))}
    </section>
  );
}
