import { endAdventure } from "@quantum-sheet/rules/chapters";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { SwitchRow } from "../../ui/choices.tsx";
import { List } from "../../ui/layout.tsx";
import { CountRow } from "../parts/CountRow.tsx";
import { PreviewDialog } from "../parts/PreviewDialog.tsx";

export function AdventureDialog({ onClose }: { onClose(): void }): ReactNode {
  const rapid = usePlaying().character.settings.rapidAdvancement;
  const [xp, setXp] = useState(1);
  const [sessionOnly, setSessionOnly] = useState(rapid);
  return (
    <PreviewDialog
      procedure={endAdventure}
      args={{ xp, sessionOnly }}
      subtitle={`1 XP for each ${rapid ? "game session" : "adventure"}, and a Rank for every 5.`}
      onClose={onClose}
    >
      <List>
        <CountRow title="XP awarded" value={xp} max={99} onChange={setXp} />
        {rapid && <SwitchRow label="The adventure goes on" on={sessionOnly} onChange={setSessionOnly} />}
      </List>
    </PreviewDialog>
  );
}
