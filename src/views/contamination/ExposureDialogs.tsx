import { crossHotHexes, MOST_HEXES, RESIST_TARGET, safeHours, spendHoursInBadAir } from "@quantum-sheet/rules";
import { type ReactNode, useState } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { List } from "../../ui/layout.tsx";
import { CountRow } from "../parts/CountRow.tsx";

export function HexesDialog({ onClose }: { onClose(): void }): ReactNode {
  const { act } = usePlaying();
  const [hexes, setHexes] = useState(3);
  const [target, setTarget] = useState(RESIST_TARGET);
  function cross(): void {
    onClose();
    void act(crossHotHexes, { hexes, target });
  }
  return (
    <Dialog
      title="Hot hexes"
      subtitle="Each failure is a level, and a chance to reroll before you walk on."
      onClose={onClose}
    >
      <List>
        <CountRow title="Hexes" detail="10 km each" value={hexes} min={1} max={MOST_HEXES} onChange={setHexes} />
        <CountRow
          title="Target"
          detail="Higher where it is worse"
          value={target}
          shown={`${target}+`}
          min={2}
          max={20}
          onChange={setTarget}
        />
      </List>
      <Button look="primary" onClick={cross}>
        Cross
      </Button>
    </Dialog>
  );
}

export function BadAirDialog({ onClose }: { onClose(): void }): ReactNode {
  const { character, sheet, act } = usePlaying();
  const safe = safeHours(character);
  const [hours, setHours] = useState(Math.min(24, safe + 1));
  function breathe(): void {
    onClose();
    void act(spendHoursInBadAir, { hours });
  }
  return (
    <Dialog
      title="Bad air"
      subtitle={`Vigor ${sheet.vigor} bears ${safe} hours. Longer is one throw a day, and a failure adds 1D points.`}
      onClose={onClose}
    >
      <List>
        <CountRow title="Hours outside" value={hours} max={24} onChange={setHours} />
      </List>
      <Button look="primary" onClick={breathe}>
        {hours > safe ? "Throw to resist" : "No throw needed"}
      </Button>
    </Dialog>
  );
}
