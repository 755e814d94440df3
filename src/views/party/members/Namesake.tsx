import { rename } from "@quantum-sheet/rules/chapters";
import type { ReactNode } from "react";
import { perform } from "../../../play/actions.ts";
import { useSaving } from "../../../play/saving.ts";
import type { Card } from "../../../sync/card.ts";
import { Button } from "../../../ui/Button.tsx";
import { Callout } from "../../../ui/layout.tsx";

/** For a character on this phone whom the party has had to number. */
export function Namesake({ card: { id, name } }: { card: Card }): ReactNode {
  const own = useSaving(({ snapshot }) => snapshot.characters.get(id)?.character.name);
  if (own === undefined || own === name) return null;
  return (
    <Callout>
      <p>
        Two are called {own}, so the party knows yours as {name}. Menu → Edit takes any other name.
      </p>
      <Button small look="outline" onClick={() => void perform(id, rename, { name })}>
        Rename to {name}
      </Button>
    </Callout>
  );
}
