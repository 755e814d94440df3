import { lootTheFallen, unlooted } from "@quantum-sheet/rules/chapters";
import type { ReactNode } from "react";
import { referee, useDesk } from "../../play/desk.ts";
import { Button } from "../../ui/Button.tsx";
import { useToStash } from "./to-stash.ts";

export function LootTheFallen(): ReactNode {
  const { toStash } = useToStash();
  return (
    unlooted(useDesk()).length > 0 && (
      <Button small look="outline" onClick={() => void referee(lootTheFallen, { toStash })}>
        Loot the fallen
      </Button>
    )
  );
}
