import { capital } from "@quantum-sheet/rules/base";
import { describeAttack } from "@quantum-sheet/rules/chapters";
import { CreatureAttack, DAMAGE_TYPES, SPECIALS, type StatBlock } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { Select, SwitchRow, Toggle, Toggles, toggled } from "../../ui/choices.tsx";
import { FieldRow, NumberField, TextField } from "../../ui/fields.tsx";
import { List } from "../../ui/layout.tsx";
import type { EditGoods } from "../inventory/GoodsFields.tsx";
import { needsDice, needsName } from "../parts/checks.ts";
import { LevelRow } from "../referee/LevelRow.tsx";
import { ListEditor } from "./ListEditor.tsx";
import { choicesOf } from "./SaveFields.tsx";

const BITE: CreatureAttack = { name: "Bite", damage: "2D", type: "piercing", ranged: false };

function attackForm(attack: CreatureAttack, set: (attack: CreatureAttack) => void): ReactNode {
  return (
    <>
      <TextField
        label="Attack's name"
        value={attack.name}
        check={needsName}
        onChange={(name) => set({ ...attack, name })}
      />
      <FieldRow>
        <TextField
          label="Damage dice"
          value={attack.damage ?? ""}
          check={needsDice}
          onChange={(damage) => set({ ...attack, damage })}
        />
        <Select
          label="Type"
          options={choicesOf(DAMAGE_TYPES)}
          value={attack.type}
          onChange={(type) => set({ ...attack, type })}
        />
      </FieldRow>
      <List>
        <SwitchRow label="Ranged" on={attack.ranged} onChange={(ranged) => set({ ...attack, ranged })} />
      </List>
    </>
  );
}

export function CreatureFields({ creature, edit }: { creature: StatBlock; edit: EditGoods }): ReactNode {
  const { skills, specials } = creature;
  return (
    <>
      <FieldRow>
        <NumberField
          label="Endurance"
          min={1}
          max={9999}
          value={creature.endurance}
          onChange={(endurance) => edit({ endurance })}
        />
        <NumberField
          label="Lifeblood"
          min={1}
          max={9999}
          value={creature.lifeblood}
          onChange={(lifeblood) => edit({ lifeblood })}
        />
        <NumberField label="Armor" max={999} value={creature.armor} onChange={(armor) => edit({ armor })} />
        <TextField label="Move" value={creature.move} onChange={(move) => edit({ move })} />
      </FieldRow>
      <List>
        {["combat", "physical", "stealth", "social"].map((skill) => (
          <LevelRow
            key={skill}
            title={capital(skill)}
            value={skills[skill] ?? -1}
            onChange={(level) => edit({ skills: { ...skills, [skill]: level < 0 ? null : level } })}
          />
        ))}
      </List>
      <ListEditor
        title="Attacks"
        add="Add an attack"
        entries={creature.attacks}
        schema={CreatureAttack}
        blank={BITE}
        describe={describeAttack}
        form={attackForm}
        onChange={(attacks) => edit({ attacks })}
      />
      <Toggles>
        {SPECIALS.map((special) => (
          <Toggle
            key={special}
            on={specials.includes(special)}
            onChange={(on) => edit({ specials: toggled(specials, special, on) })}
          >
            {capital(special)}
          </Toggle>
        ))}
      </Toggles>
    </>
  );
}
