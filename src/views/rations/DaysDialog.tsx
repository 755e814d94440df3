import { MOST_DAYS, passDays } from "@quantum-sheet/rules/chapters";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { SwitchRow } from "../../ui/choices.tsx";
import { List } from "../../ui/layout.tsx";
import { CountRow } from "../parts/CountRow.tsx";
import { PreviewDialog } from "../parts/PreviewDialog.tsx";
import { UnlessTogether } from "./UnlessTogether.tsx";

function OwnDays({ onClose }: { onClose(): void }): ReactNode {
  const { zone, settings } = usePlaying().character;
  const [days, setDays] = useState(7);
  const [foraged, setForaged] = useState(false);
  return (
    <PreviewDialog
      procedure={passDays}
      args={{ days, foraged }}
      subtitle="It stops early for hunger, a mutation or death."
      onClose={onClose}
    >
      <List>
        <CountRow title="Days" value={days} min={1} max={MOST_DAYS} onChange={setDays} />
        {zone === "red" && settings.hunger !== "off" && (
          <SwitchRow label="Fed without Rations" on={foraged} onChange={setForaged} />
        )}
      </List>
    </PreviewDialog>
  );
}

export function DaysDialog({ onClose }: { onClose(): void }): ReactNode {
  return (
    <UnlessTogether name="days" onClose={onClose}>
      <OwnDays onClose={onClose} />
    </UnlessTogether>
  );
}
