import type { ReactNode } from "react";
import { Button, ButtonRow } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

interface Props {
  title: string;
  subtitle: string;
  /** What the button that goes ahead says. */
  button: string;
  onConfirm(): void;
  onClose(): void;
}

/** Only for what Undo cannot take back. */
export function Confirm({ title, subtitle, button, onConfirm, onClose }: Props): ReactNode {
  return (
    <Dialog title={title} subtitle={subtitle} onClose={onClose}>
      <ButtonRow>
        <Button onClick={onClose}>Cancel</Button>
        <Button look="danger" onClick={onConfirm}>
          {button}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
