import { changeSettings, choosePreset } from "@quantum-sheet/rules/chapters";
import { SETTING_SKILLS, type Settings, skillName } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { usePlaying } from "../../play/open-character.ts";
import { RadioList, Select, SwitchRow } from "../../ui/choices.tsx";
import { FieldRow, NumberField, TextField } from "../../ui/fields.tsx";
import { Hint, List, Section } from "../../ui/layout.tsx";
import { PRESET_CHOICES } from "../parts/presets.tsx";

const POINTS = [
  { id: "off", label: "Off" },
  { id: "radiation", label: "Radiation" },
  { id: "zombie-fever", label: "Zombie fever" },
] as const;

const HUNGER = [
  { id: "strain", label: "Strain" },
  { id: "starvation", label: "SRD starvation" },
  { id: "off", label: "Off" },
] as const;

type Switch = { [K in keyof Settings]: Settings[K] extends boolean ? K : never }[keyof Settings];

const SWITCHES: [Switch, string, string][] = [
  ["contaminationLevels", "Contamination levels", "From 0 to 6, with mutations."],
  ["encumbrance", "Encumbrance", "Carry as many items as your Endurance."],
  ["diseases", "Red Zone diseases", "Offer their throws when their causes come up."],
  ["cook", "A Cook in the party", "Each Ration is worth two."],
  ["strainLocksHeroPoints", "Strain locks Hero Points", "House rule: they stand in for the Red Zone rules' Luck."],
  ["startingMutated", "Starting Mutated", "New characters begin at level 2, with a mutation."],
  ["rapidAdvancement", "Rapid Advancement", "1 XP for each game session, not each adventure."],
];

export function TableSettings(): ReactNode {
  const { character, act } = usePlaying();
  const { settings } = character;
  const set = (label: string, changes: Partial<Settings>, field?: string): Promise<boolean> =>
    act(changeSettings, { label, changes }, { field, quiet: true });
  const word = (on: boolean): string => (on ? "on" : "off");
  return (
    <>
      <Section title="Setting" aside="travels with the character">
        <RadioList
          label="Setting"
          options={PRESET_CHOICES}
          value={settings.preset}
          onChange={(preset) => void act(choosePreset, { preset }, { quiet: true })}
        />
        <Hint>Your own currency and skills stay with you in any setting.</Hint>
      </Section>
      <Section title="Rules in play">
        <List>
          {SETTING_SKILLS.map((skill) => (
            <SwitchRow
              key={skill}
              label={`${skillName(skill)} skill`}
              on={settings.skills.includes(skill)}
              onChange={(on) =>
                void set(`${skillName(skill)} ${word(on)}`, {
                  skills: SETTING_SKILLS.filter((each) => (each === skill ? on : settings.skills.includes(each))),
                })
              }
            />
          ))}
          {SWITCHES.map(([name, label, text]) => (
            <SwitchRow
              key={name}
              label={label}
              text={text}
              on={settings[name]}
              onChange={(on) => void set(`${label} ${word(on)}`, { [name]: on })}
            />
          ))}
        </List>
        <FieldRow>
          <Select
            label="Hunger"
            options={HUNGER}
            value={settings.hunger}
            onChange={(hunger) => void set(`hunger ${hunger}`, { hunger })}
          />
          <Select
            label="Contamination points"
            options={POINTS}
            value={settings.contaminationPoints}
            onChange={(points) => void set(`points ${points}`, { contaminationPoints: points })}
          />
        </FieldRow>
        <FieldRow>
          <TextField
            label="Currency"
            value={settings.currency}
            check={(text) => (text.trim() ? undefined : "Name it.")}
            onChange={(currency, { field }) => set("currency", { currency }, field)}
          />
          <NumberField
            label="Rations to an item"
            min={1}
            max={1000}
            value={settings.rationsPerItem}
            onChange={(rationsPerItem, { field }) => set("Rations to an item", { rationsPerItem }, field)}
          />
          <NumberField
            label="Untrained penalty"
            max={9}
            value={settings.untrainedPenalty}
            onChange={(untrainedPenalty, { field }) => set("untrained penalty", { untrainedPenalty }, field)}
          />
        </FieldRow>
        <Hint>Six Rations to an item is a house rule. Switching a rule off hides its numbers and keeps them.</Hint>
      </Section>
    </>
  );
}
