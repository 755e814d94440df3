import { addItem } from "@quantum-sheet/rules/chapters";
import { type ItemInput, itemFrom } from "@quantum-sheet/rules/model";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Row } from "../../ui/layout.tsx";
import { useTextDraft } from "../../ui/use-draft.ts";
import { Catalogue } from "./Catalogue.tsx";
import { describeGoods } from "./describe.ts";

export function AddItemDialog({ onClose }: { onClose(): void }): ReactNode {
  const { character, act } = usePlaying();
  const [name, setName] = useTextDraft("add-item");
  function close(): void {
    setName(undefined);
    onClose();
  }
  function add(item: ItemInput): void {
    close();
    void act(addItem, { item });
  }
  return (
    <Dialog title="Add item" tall onClose={close}>
      <form
        className="grid gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          if (name.trim()) add({ name });
        }}
      >
        <TextField label="Name" placeholder="Search, or name your own" value={name} onChange={setName} />
        {name.trim() && (
          <Button type="submit" look="primary" icon={Plus}>
            Add “{name.trim()}”
          </Button>
        )}
      </form>
      <Catalogue
        settings={character.settings}
        query={name}
        row={(gear) => (
          <Row
            key={gear.id}
            title={gear.quantity > 1 ? `${gear.name} ×${gear.quantity}` : gear.name}
            detail={describeGoods(gear)}
            onClick={() => add(itemFrom(gear))}
          />
        )}
      />
    </Dialog>
  );
}
