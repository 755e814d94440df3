import type { ReactNode } from "react";
import { Button, ButtonRow } from "../../ui/Button.tsx";

/** The two answers to a refusal. The longer one gets the room, so that it stays on one line. */
export function Overrule({ onCancel, onAllow }: { onCancel(): void; onAllow(): void }): ReactNode {
  return (
    <ButtonRow>
      <Button className="basis-auto!" onClick={onCancel}>
        Cancel
      </Button>
      <Button look="outline" className="basis-auto!" onClick={onAllow}>
        The Referee allows it
      </Button>
    </ButtonRow>
  );
}
