import type { ReactNode } from "react";
import { Dialog } from "../../ui/Dialog.tsx";
import { onDemand } from "../../ui/on-demand.tsx";

/** A modal, since leaving the screen before the code has come would drop the file. */
function Opening({ file, onEnd }: { file?: File | string; onEnd(): void }): ReactNode {
  return (
    <Dialog title="Loading…" subtitle={file instanceof File && file.name} onClose={() => onEnd()}>
      <p>This goes on by itself once the rest of the app has arrived.</p>
    </Dialog>
  );
}

export const ImportFlow = onDemand(async () => (await import("./ImportFlow.tsx")).ImportFlow, false, Opening);
