import { capital } from "@quantum-sheet/rules/base";
import { isLight, shineOf } from "@quantum-sheet/rules/chapters";
import {
  type Gear,
  ITEM_TAGS,
  type Item,
  MAKE_TAGS,
  NOTHING,
  supplyKindOf,
  supplyKinds,
} from "@quantum-sheet/rules/model";
import { type ReactNode, use } from "react";
import { useLibrary } from "../../play/library.ts";
import { PlayingContext } from "../../play/open-character.ts";
import { Select, SwitchRow, Toggle, Toggles, toggled } from "../../ui/choices.tsx";
import { FieldRow, NumberField, TextArea, TextField } from "../../ui/fields.tsx";
import { Hint, List, Section } from "../../ui/layout.tsx";
import type { Edit } from "../packs/AttackFields.tsx";
import { EffectsEditor } from "../packs/EffectsEditor.tsx";
import { OutcomesEditor } from "../packs/OutcomesEditor.tsx";
import { needsName } from "../parts/checks.ts";
import { WeaponFields } from "./WeaponFields.tsx";

interface GoodsProps {
  goods: Item | Gear;
  /** What is held with it, whose weapons may spend a kind of ammunition that no pack has. */
  others?: readonly Item[];
  edit: Edit;
}

function SupplyField({ goods, others = [], edit }: GoodsProps): ReactNode {
  const kinds = supplyKinds([...useLibrary().items, ...others, goods]);
  // With its mark gone, it may still count as a supply.
  const neither = { ammo: null, ...(supplyKindOf({ ...goods, ammo: undefined }, kinds) && { countsAs: NOTHING }) };
  const options = kinds.map((id) => ({ id, label: capital(id.replaceAll("-", " ")) }));
  return (
    <Select
      label="Ammunition or supply"
      options={[{ id: "", label: "Neither" }, ...options]}
      value={supplyKindOf(goods, kinds) ?? ""}
      onChange={(ammo) => edit(ammo ? { ammo } : neither)}
    />
  );
}

function LightFields({ goods, edit }: GoodsProps): ReactNode {
  const shines = shineOf(goods);
  return (
    <>
      <NumberField
        label="Turns that one lighting lasts"
        min={1}
        max={9999}
        value={shines.turns}
        onChange={(turns, { field }) => edit({ shines: { ...shines, turns } }, field)}
      />
      <List>
        <SwitchRow
          label="Only dim light"
          on={shines.dim === true}
          onChange={(dim) => edit({ shines: { ...shines, dim } })}
        />
      </List>
    </>
  );
}

export function GoodsFields({ goods, others, edit }: GoodsProps): ReactNode {
  const known = !("unidentified" in goods && goods.unidentified);
  const hasMagic = use(PlayingContext)?.character.settings.skills.includes("sorcery") ?? true;
  // A weapon is made silver or magic under its hits, and need not be asked twice.
  const isOffered = (tag: string): boolean =>
    !MAKE_TAGS.some((each) => each === tag) || (known && (!goods.weapon || goods.tags.includes(tag)));
  const number = (
    label: string,
    name: "quantity" | "slots" | "bundle" | "price" | "protection",
    min = 0,
    max?: number,
  ): ReactNode => (
    <NumberField
      label={label}
      min={min}
      max={max}
      value={goods[name]}
      onChange={(value, { field }) => edit({ [name]: value }, field)}
      onClear={name === "price" || name === "protection" ? ({ field }) => edit({ [name]: null }, field) : undefined}
    />
  );
  return (
    <>
      {known && (
        <TextField
          label="Name"
          value={goods.name}
          check={needsName}
          onChange={(name, { field }) => edit({ name }, field)}
        />
      )}
      <FieldRow>
        {number("Quantity", "quantity")}
        {number("Per bundle", "bundle", 1)}
        {number("Bundle's load", "slots", 0, 999)}
      </FieldRow>
      <Hint>Load 0 is tiny, 2 is a heavy weapon or medium armor, and 3 is heavy armor.</Hint>
      <FieldRow>
        {number("Protection", "protection", 0, 999)}
        {known && number("Bundle's price", "price")}
      </FieldRow>
      {known && <SupplyField goods={goods} others={others} edit={edit} />}
      <List>
        {known && (hasMagic || goods.enchanted) && (
          <SwitchRow
            label="Enchanted"
            text="Enchanted armor has half the load."
            on={goods.enchanted}
            onChange={(enchanted) => edit({ enchanted })}
          />
        )}
        <SwitchRow
          label="Weapon"
          text="In use, it is among your attacks."
          on={goods.weapon !== undefined}
          onChange={(on) => edit({ weapon: on ? { damage: "2D" } : null })}
        />
      </List>
      {goods.weapon && <WeaponFields weapon={goods.weapon} known={known} edit={edit} />}
      {known ? (
        <>
          <EffectsEditor title="While in use" effects={goods.effects} onChange={(effects) => edit({ effects })} />
          <OutcomesEditor title="When one is used" aim="self" outcomes={goods.use} onChange={(use) => edit({ use })} />
        </>
      ) : (
        <Hint>
          What it is stays hidden, and its powers do not work, until it is identified. The Referee can switch off
          Unidentified.
        </Hint>
      )}
      <Section title="What it counts as">
        <Toggles>
          {ITEM_TAGS.filter(isOffered).map((tag) => (
            <Toggle
              key={tag}
              on={goods.tags.includes(tag)}
              onChange={(on) => edit({ tags: toggled(goods.tags, tag, on) })}
            >
              {capital(tag.replace("-", " "))}
            </Toggle>
          ))}
        </Toggles>
      </Section>
      {known && isLight(goods) && <LightFields goods={goods} edit={edit} />}
      {known && (
        <TextArea
          label="Description"
          rows={2}
          value={goods.text}
          onChange={(text, { field }) => edit({ text }, field)}
        />
      )}
    </>
  );
}
