import { endAdventure } from "@quantum-sheet/rules/chapters";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { PreviewDialog } from "../parts/PreviewDialog.tsx";
import { useAward } from "../parts/use-award.tsx";

export function AdventureDialog({ onClose }: { onClose(): void }): ReactNode {
  const award = useAward(usePlaying().character.settings);
  return <PreviewDialog {...award} procedure={endAdventure} onClose={onClose} />;
}
