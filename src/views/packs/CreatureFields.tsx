import { capital, read, withChanges } from "@quantum-sheet/rules/base";
import { describeAttack } from "@quantum-sheet/rules/chapters";
import { CreatureAttack, SPECIAL_IDS, SPECIALS, type StatBlock } from "@quantum-sheet/rules/model";
import { describeHit } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { useLibrary } from "../../play/library.ts";
import { Select, SwitchRow } from "../../ui/choices.tsx";
import { FieldRow, NumberField, TextField } from "../../ui/fields.tsx";
import { List, Section } from "../../ui/layout.tsx";
import { KeepFields } from "../companions/KeepFields.tsx";
import { needsDice, needsName } from "../parts/checks.ts";
import { LevelRow } from "../referee/LevelRow.tsx";
import { DamageFields, type Edit, HitFields } from "./AttackFields.tsx";
import { LeavingsFields } from "./LeavingsFields.tsx";
import { ListEditor } from "./ListEditor.tsx";
import { choicesOf } from "./SaveFields.tsx";
import { TagsField } from "./TagsField.tsx";

const BITE: CreatureAttack = { name: "Bite", damage: "2D", type: "piercing", ranged: false };

function attackForm(attack: CreatureAttack, set: (attack: CreatureAttack) => void): ReactNode {
  const edit: Edit = (changes) => set(read(CreatureAttack, withChanges(attack, changes)));
  return (
    <>
      <TextField label="Attack's name" value={attack.name} check={needsName} onChange={(name) => edit({ name })} />
      <DamageFields attack={attack} edit={edit} />
      <List>
        <SwitchRow label="Ranged" on={attack.ranged} onChange={(ranged) => edit({ ranged })} />
        <SwitchRow
          label="Catches several at once"
          text="Like a breath or a whirlwind."
          on={attack.area === true}
          onChange={(area) => edit({ area: area || null })}
        />
      </List>
      <HitFields attack={attack} edit={edit} />
    </>
  );
}

export function CreatureFields({ creature, edit }: { creature: StatBlock; edit: Edit }): ReactNode {
  const library = useLibrary();
  const { skills, effects } = creature;
  function addSpecial(special: (typeof SPECIAL_IDS)[number] | undefined): void {
    if (special) edit({ effects: [...effects, SPECIALS[special]], ...(special === "undead" && { appetite: 0 }) });
  }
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
        describe={(attack) => [describeAttack(attack), ...describeHit(attack, library)].join(" · ")}
        form={attackForm}
        onChange={(attacks) => edit({ attacks })}
      />
      <LeavingsFields creature={creature} edit={edit} />
      <FieldRow>
        <Select
          label="A common ability"
          options={[{ id: "", label: "Add to its effects…" }, ...choicesOf(SPECIAL_IDS)]}
          value=""
          onChange={(id) => addSpecial(SPECIAL_IDS.find((special) => special === id))}
        />
        <TextField
          label="Random spells known"
          value={creature.spells ?? "0"}
          check={needsDice}
          onChange={(spells) => edit({ spells: spells === "0" ? null : spells })}
        />
      </FieldRow>
      <TagsField label="It counts as" offered={["summoned"]} tags={creature.tags} onChange={(tags) => edit({ tags })} />
      <Section title="As a companion" aside="a price or a wage puts it in the shop">
        <KeepFields statBlock={creature} edit={(changes) => edit(changes)} />
      </Section>
    </>
  );
}
