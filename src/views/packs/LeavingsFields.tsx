import { byId } from "@quantum-sheet/rules/base";
import { isListed, type StatBlock } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { useLibrary } from "../../play/library.ts";
import { Select, Toggle, Toggles } from "../../ui/choices.tsx";
import { FieldRow, NumberField } from "../../ui/fields.tsx";
import type { Edit } from "./AttackFields.tsx";

/** What a creature leaves when it falls. */
export function LeavingsFields({
  creature: { gear = [], money = 0 },
  edit,
}: {
  creature: StatBlock;
  edit: Edit;
}): ReactNode {
  const { items } = useLibrary();
  const options = items.filter(isListed).map(({ id, name }) => ({ id, label: name }));
  return (
    <>
      <FieldRow>
        <Select
          label="Gear that it leaves"
          options={[{ id: "", label: "Add…" }, ...options]}
          value=""
          onChange={(id) => id && edit({ gear: [...gear, id] })}
        />
        <NumberField label="Money on it" max={99_999} value={money} onChange={(money) => edit({ money })} />
      </FieldRow>
      <Toggles>
        {gear.map((id, at) => (
          <Toggle key={at} on onChange={() => edit({ gear: gear.filter((_id, place) => place !== at) })}>
            {byId(items, id)?.name ?? id}
          </Toggle>
        ))}
      </Toggles>
    </>
  );
}
