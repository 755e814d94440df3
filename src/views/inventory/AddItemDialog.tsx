import { counted } from "@quantum-sheet/rules/base";
import { addItem } from "@quantum-sheet/rules/chapters";
import { type ItemInput, itemFrom } from "@quantum-sheet/rules/model";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useLibrary } from "../../play/library.ts";
import { usePlaying } from "../../play/open-character.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Row } from "../../ui/layout.tsx";
import { useTextDraft } from "../../ui/use-draft.ts";
import { SearchField } from "../parts/SearchField.tsx";
import { Catalogue, gearMatching } from "./Catalogue.tsx";
import { describeGoods } from "./describe.ts";

export function AddItemDialog({ onClose }: { onClose(): void }): ReactNode {
  const { character, act } = usePlaying();
  const [name, setName] = useTextDraft("add-item");
  const library = useLibrary();
  const [best] = name.trim() ? gearMatching(library, character.settings, name) : [];
  // An item with only a name gives no light and does no damage, so it must not pass for the listed one.
  const isListed = best?.name.toLowerCase() === name.trim().toLowerCase();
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
      <SearchField
        label="Name"
        placeholder="Search, or name your own"
        value={name}
        onChange={setName}
        onEnter={() => add(best ? itemFrom(best) : { name })}
      />
      {name.trim() && !isListed && (
        <Button look={best ? "outline" : "primary"} small={!!best} icon={Plus} onClick={() => add({ name })}>
          Add “{name.trim()}”
        </Button>
      )}
      <Catalogue
        settings={character.settings}
        query={name}
        row={(gear) => (
          <Row
            key={gear.id}
            title={counted(gear.name, gear.quantity)}
            detail={describeGoods(gear)}
            onClick={() => add(itemFrom(gear))}
          />
        )}
      />
      {isListed && (
        <Button look="outline" small icon={Plus} onClick={() => add({ name })}>
          Add a blank item with this name
        </Button>
      )}
    </Dialog>
  );
}
