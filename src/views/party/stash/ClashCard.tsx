import type { ReactNode } from "react";
import { keepClashed, returnClashed, type StashClash } from "../../../party/index.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../calls/Card.tsx";

export function clashHeading({ what }: StashClash): string {
  return `Taken twice: ${what}`;
}

export function ClashCard({ clash, compact }: { clash: StashClash; compact: boolean }): ReactNode {
  return (
    <Card
      compact={compact}
      title={clashHeading(clash)}
      from={`${clash.rival} took it first, while your phones were out of touch.`}
      words="Keep it only if the Referee agrees."
    >
      <Button small look="primary" onClick={() => void returnClashed(clash)}>
        Give it back
      </Button>
      <Button small look="outline" onClick={() => void keepClashed(clash)}>
        Keep it
      </Button>
    </Card>
  );
}
