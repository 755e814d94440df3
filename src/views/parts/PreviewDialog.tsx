import type { Procedure } from "@quantum-sheet/rules/engine";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { usePreview } from "../../play/preview.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog, DialogFoot } from "../../ui/Dialog.tsx";
import { Consequences } from "./Reasons.tsx";

interface PreviewDialogProps<Args> {
  procedure: Procedure<Args>;
  args: NoInfer<Args>;
  title?: string;
  subtitle?: string;
  onClose(): void;
  /** The controls that set `args`. */
  children?: ReactNode;
}

/** Shows what a procedure would do, then applies it. */
export function PreviewDialog<Args>({
  procedure,
  args,
  title,
  subtitle,
  onClose,
  children,
}: PreviewDialogProps<Args>): ReactNode {
  const { act } = usePlaying();
  const played = usePreview(procedure, args);
  return (
    <Dialog title={title ?? played.heading} subtitle={subtitle} onClose={onClose}>
      <Consequences played={played} />
      {children}
      <DialogFoot>
        <Button
          look="primary"
          onClick={() => {
            onClose();
            void act(procedure, args);
          }}
        >
          Apply
        </Button>
      </DialogFoot>
    </Dialog>
  );
}
