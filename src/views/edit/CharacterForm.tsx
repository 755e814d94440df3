import { addTrait, LIMITS, removeHeld, rename, setDetail, setSkill, setSpecies, skillName } from "@quantum-sheet/rules";
import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLibrary } from "../../play/library.ts";
import { usePlaying } from "../../play/open-character.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Select } from "../../ui/choices.tsx";
import { FieldRow, Stepper, TextField } from "../../ui/fields.tsx";
import { Empty, List, Row, Section, TextButton } from "../../ui/layout.tsx";
import { needsName } from "../inventory/GoodsFields.tsx";
import { GaugeField } from "../parts/Gauges.tsx";
import { Picker } from "../parts/Picker.tsx";

const UNTRAINED = -1;

function SkillLevels(): ReactNode {
  const { sheet, act } = usePlaying();
  return (
    <Section title="Skills" aside="level 0 is trained, with no bonus">
      <List>
        {sheet.skills.map((skill) => {
          const level = sheet.levels[skill] ?? UNTRAINED;
          const step = (by: number): void =>
            void act(setSkill, { skill, level: level + by === UNTRAINED ? null : level + by }, { quiet: true });
          return (
            <Row key={skill} title={skillName(skill)} detail={level === UNTRAINED ? "untrained" : `level ${level}`}>
              <Stepper
                label={skillName(skill)}
                value={level}
                shown={level === UNTRAINED ? "–" : undefined}
                min={UNTRAINED}
                max={LIMITS.skill}
                onStep={step}
              />
            </Row>
          );
        })}
      </List>
    </Section>
  );
}

function Traits(): ReactNode {
  const { sheet, act } = usePlaying();
  const [picking, setPicking] = useState(false);
  const open = useLibrary().traits.filter(
    (trait) => trait.repeatable || !sheet.traits.some(({ entry }) => entry.id === trait.id),
  );
  return (
    <Section title="Traits" aside={<TextButton onClick={() => setPicking(true)}>Add a trait</TextButton>}>
      {sheet.traits.length === 0 && <Empty>None.</Empty>}
      <List>
        {sheet.traits.map(({ held: { id }, entry, name }) => (
          <Row key={id} title={name} detail={entry.text}>
            <IconButton
              label={`Remove ${name}`}
              icon={Trash2}
              onClick={() => void act(removeHeld, { kind: "traits", id })}
            />
          </Row>
        ))}
      </List>
      {sheet.traits.map(
        ({ held: { id, detail }, entry }) =>
          entry.asks && (
            <TextField
              key={id}
              label={`${entry.name}: ${entry.asks.toLowerCase()}`}
              value={detail}
              onChange={(text, { field }) => act(setDetail, { kind: "traits", id, detail: text }, { field })}
            />
          ),
      )}
      {picking && (
        <Picker
          title="Add a trait"
          entries={open}
          onPick={({ id }) => void act(addTrait, { ref: id }, { quiet: true })}
          onClose={() => setPicking(false)}
        />
      )}
    </Section>
  );
}

/** What a paper sheet holds. It serves both for typing one in and for editing a stored character. */
export function CharacterForm(): ReactNode {
  const { character, sheet, act } = usePlaying();
  const { settings } = character;
  const species = new Map([
    [character.species, sheet.species?.name ?? character.species],
    ...useLibrary().species.map(({ id, name }) => [id, name] as const),
  ]);
  return (
    <>
      <div className="grid gap-2">
        <TextField
          label="Name"
          value={character.name}
          check={needsName}
          onFocus={({ target }) => target.select()}
          onChange={(name, { field }) => act(rename, { name }, { field })}
        />
        <Select
          label="Species"
          options={[...species].map(([id, label]) => ({ id, label })).sort((a, b) => a.label.localeCompare(b.label))}
          value={character.species}
          onChange={(ref) => void act(setSpecies, { ref }, { quiet: true })}
        />
        <FieldRow>
          <GaugeField gauge="enduranceMax" />
          <GaugeField gauge="lifebloodMax" />
        </FieldRow>
      </div>
      <SkillLevels />
      <Traits />
      <Section title="So far">
        <FieldRow>
          <GaugeField gauge="xp" />
          <GaugeField gauge="day" />
          <GaugeField gauge="money" />
          <GaugeField gauge="heroPoints" />
          {settings.hunger !== "off" && <GaugeField gauge="rations" />}
          {settings.hunger === "strain" && <GaugeField gauge="strain" />}
        </FieldRow>
        <FieldRow>
          {settings.contaminationLevels && <GaugeField gauge="level" />}
          {settings.contaminationPoints !== "off" && <GaugeField gauge="points" />}
        </FieldRow>
      </Section>
    </>
  );
}
