import { byId } from "@quantum-sheet/rules/base";
import { installUpgrade, lacksToUpgrade, suits, UPGRADE_SLOTS } from "@quantum-sheet/rules/chapters";
import { seenAs } from "@quantum-sheet/rules/model";
import { type ReactNode, useState } from "react";
import { useLibrary } from "../../play/library.ts";
import { usePlaying } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog, Gone } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { List } from "../../ui/layout.tsx";
import { WorkRow } from "./WorkRow.tsx";

export function UpgradeDialog({ id, onClose }: { id: string; onClose(): void }): ReactNode {
  const { character, act } = usePlaying();
  const library = useLibrary();
  const [asking, setAsking] = useState<{ ref: string; asks: string }>();
  const [detail, setDetail] = useState("");
  const item = byId(character.items, id);
  if (!item) return <Gone onClose={onClose} />;
  function install(ref: string, named = ""): void {
    onClose();
    void act(installUpgrade, { id, ref, detail: named });
  }
  const open = library.upgrades.filter(
    (upgrade) => suits(item, upgrade) && !item.upgrades.some(({ ref }) => ref === upgrade.id),
  );
  return (
    <Dialog
      title={`Upgrade ${seenAs(item).name}`}
      subtitle={`${item.quantity > 1 ? `One of the ${item.quantity} is upgraded. ` : ""}It has room for ${UPGRADE_SLOTS} upgrades in all. ${item.upgrades.map(({ name }) => name).join(", ")}`}
      tall
      onClose={onClose}
    >
      {asking ? (
        <>
          <TextField
            label={asking.asks}
            value={detail}
            maxLength={60}
            onChange={setDetail}
            onEnter={() => install(asking.ref, detail)}
          />
          <Button look="outline" onClick={() => install(asking.ref, detail)}>
            Install it
          </Button>
        </>
      ) : (
        <List>
          {open.map((upgrade) => {
            const { id: ref, asks } = upgrade;
            return (
              <WorkRow
                key={ref}
                {...upgrade}
                lacks={lacksToUpgrade(character, library, item, upgrade)}
                onClick={() => (asks ? setAsking({ ref, asks }) : install(ref))}
              />
            );
          })}
        </List>
      )}
    </Dialog>
  );
}
