import type { ReactNode } from "react";
import { Dialog } from "../../ui/Dialog.tsx";
import { Hint } from "../../ui/layout.tsx";

/** `share` is how much has been stored, from 0 to 1. With none, the file is still being read. */
export function ImportProgress({ share, onClose }: { share?: number; onClose(): void }): ReactNode {
  const title = share === undefined ? "Reading the file" : "Bringing it in";
  const percent = share && Math.floor(share * 100);
  return (
    <Dialog title={title} onClose={onClose}>
      <div role="progressbar" aria-label={title} aria-valuenow={percent} className="h-2.5 rounded-xs bg-raised">
        <div className="h-full rounded-xs bg-accent" style={{ width: `${percent ?? 0}%` }} />
      </div>
      <Hint>Keep the app open. Nothing on this phone changes until all of it is stored.</Hint>
    </Dialog>
  );
}
