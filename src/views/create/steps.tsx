import { byId, type Dice, formatDice, LIMITS, plural, rollFaces, sum } from "@quantum-sheet/rules/base";
import {
  ammunitionWarnings,
  type Choices,
  CREATION_SKILL_CAP,
  createCharacter,
  creationWarnings,
  enduranceDice,
  gearToStart,
  kitsFor,
  LIFEBLOOD_DICE,
  moneyLeft,
  pointsLeft,
  randomName,
  STARTING,
  traitOptions,
  traitsFor,
} from "@quantum-sheet/rules/chapters";
import { formatMoney, type Library, SKILL_TEXTS, skillName, skillsInPlay } from "@quantum-sheet/rules/model";
import { deriveSheet, pendingPicks, traitBar } from "@quantum-sheet/rules/sheet";
import { Dices } from "lucide-react";
import { type ReactNode, useState } from "react";
import { rollDie } from "../../play/dice.ts";
import { newId } from "../../play/roster.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { RadioList, SwitchRow, toggled } from "../../ui/choices.tsx";
import { DieFace } from "../../ui/DieFace.tsx";
import { NumberField, Stepper, TextField } from "../../ui/fields.tsx";
import { Lines } from "../../ui/Lines.tsx";
import { Callout, Card, Hint, List, Row, Section } from "../../ui/layout.tsx";
import { Catalogue } from "../inventory/Catalogue.tsx";
import { describeGoods } from "../inventory/describe.ts";
import { DetailField } from "../parts/DetailField.tsx";
import { Grouped } from "../parts/Grouped.tsx";

export interface StepProps {
  choices: Choices;
  library: Library;
  last: boolean;
  choose(changes: Partial<Choices>): void;
}

/** Stays in view above a long list. */
function Tally({ over, children }: { over: boolean; children: ReactNode }): ReactNode {
  return (
    <div role="status" className="sticky top-0 z-1 bg-ground">
      <Callout tone={over ? "bad" : "plain"}>{children}</Callout>
    </div>
  );
}

export function WhoStep({ choices, library, choose }: StepProps): ReactNode {
  function become(species: string): void {
    const [before, after] = [byId(library.species, choices.species), byId(library.species, species)];
    const sameDice = enduranceDice(before).count === enduranceDice(after).count;
    choose({
      species,
      trait: after?.human ? choices.trait : undefined,
      endurance: sameDice ? choices.endurance : undefined,
    });
  }
  return (
    <>
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <TextField label="Name" value={choices.name} onChange={(name) => choose({ name })} />
        <IconButton
          label="Suggest one"
          icon={Dices}
          className="mb-0.5 bg-raised"
          onClick={() => choose({ name: randomName(rollDie) })}
        />
      </div>
      <RadioList
        label="Species"
        options={library.species.map(({ id, name, text }) => ({ id, text, label: name }))}
        value={choices.species}
        onChange={become}
      />
    </>
  );
}

interface VitalProps {
  dice: Dice;
  text: string;
  value: number | undefined;
  onChange(value: number | undefined): void;
}

function VitalStep({ dice, text, value, onChange }: VitalProps): ReactNode {
  const [faces, setFaces] = useState<number[]>([]);
  function roll(): void {
    const rolled = rollFaces(dice, rollDie);
    setFaces(rolled);
    onChange(sum(rolled));
  }
  return (
    <>
      <p dir="auto" className="leading-snug">
        {text}
      </p>
      <Card className="flex min-h-40 flex-col items-center justify-center gap-2">
        <div className="flex flex-wrap justify-center gap-2">
          {sum(faces) === value && faces.map((face, index) => <DieFace key={`${index}/${face}`} face={face} small />)}
        </div>
        <p role="status" className="font-display text-7xl">
          {value ?? formatDice(dice)}
        </p>
      </Card>
      <Button icon={Dices} className="w-full" onClick={roll}>
        Roll {formatDice(dice)}
      </Button>
      <NumberField
        label="Or type the total of your own dice"
        min={1}
        max={LIMITS.vital}
        value={value}
        onChange={onChange}
        onClear={() => onChange(undefined)}
      />
      {value !== undefined && (value < dice.count || value > dice.count * dice.sides) && (
        <Callout>
          {formatDice(dice)} cannot give {value}. Keep it if the Referee agrees.
        </Callout>
      )}
    </>
  );
}

export function EnduranceStep({ choices, library, choose }: StepProps): ReactNode {
  const text =
    "Endurance soaks up damage first, and a short break restores it. It is also how many items you carry at full speed.";
  return (
    <VitalStep
      dice={enduranceDice(byId(library.species, choices.species))}
      text={text}
      value={choices.endurance}
      onChange={(endurance) => choose({ endurance })}
    />
  );
}

export function LifebloodStep({ choices, choose }: StepProps): ReactNode {
  const text = "Lifeblood takes the damage that Endurance cannot. It heals slowly, and at 0 you may die.";
  return (
    <VitalStep
      dice={LIFEBLOOD_DICE}
      text={text}
      value={choices.lifeblood}
      onChange={(lifeblood) => choose({ lifeblood })}
    />
  );
}

export function SkillsStep({ choices, library, choose }: StepProps): ReactNode {
  const left = pointsLeft(choices, library);
  const capped = Object.values(choices.skills).some((level) => level > CREATION_SKILL_CAP);
  return (
    <>
      <Tally over={left < 0 || capped}>
        {left < 0 ? `${plural(-left, "point")} too many` : `${plural(left, "point")} left`}. At most{" "}
        {CREATION_SKILL_CAP} in one skill.
      </Tally>
      <List>
        {skillsInPlay(choices.settings.skills).map((skill) => {
          const level = choices.skills[skill] ?? 0;
          return (
            <Row key={skill} title={skillName(skill)} detail={SKILL_TEXTS[skill]}>
              <Stepper
                label={skillName(skill)}
                value={level}
                shown={level ? undefined : "–"}
                max={9}
                onStep={(by) => choose({ skills: { ...choices.skills, [skill]: level + by } })}
              />
            </Row>
          );
        })}
      </List>
      <Hint>A skill with no points is untrained, and throws at −{choices.settings.untrainedPenalty}.</Hint>
    </>
  );
}

export function TraitStep({ choices, library, choose }: StepProps): ReactNode {
  const chosen = byId(library.traits, choices.trait ?? "");
  const open = traitsFor(library, choices.settings).filter((trait) => !traitBar(trait, [], choices.skills.combat));
  return (
    <>
      <Grouped
        entries={traitOptions(library.traits.filter((trait) => trait === chosen || open.includes(trait)))}
        list={(options, group) => (
          <RadioList
            label={`Trait: ${group}`}
            options={options}
            value={choices.trait}
            onChange={(trait) => choose({ trait, traitDetail: "" })}
          />
        )}
      />
      {chosen?.asks && (
        <div className="sticky bottom-0 bg-ground py-1">
          <DetailField trait={chosen} value={choices.traitDetail} onChange={(traitDetail) => choose({ traitDetail })} />
        </div>
      )}
    </>
  );
}

function trial(choices: Choices, library: Library): ReturnType<typeof createCharacter> {
  return createCharacter(
    { ...choices, endurance: choices.endurance ?? 1, lifeblood: choices.lifeblood ?? 1 },
    library,
    newId,
  );
}

export function GearStep({ choices, library, last, choose }: StepProps): ReactNode {
  const { settings, gear } = choices;
  const left = moneyLeft(choices, library);
  const [query, setQuery] = useState("");
  // The tally already shows overspending.
  const warnings = last ? creationWarnings({ ...choices, gear: [] }, library) : [];
  const unarmed = ammunitionWarnings(gear, library);
  const stock = gearToStart(library, settings);
  const kits = kitsFor(library, stock);
  const times = (id: string, among: string[]): string => {
    const count = among.filter((each) => each === id).length;
    return `${byId(stock, id)?.name}${count > 1 ? ` ×${count}` : ""}`;
  };
  const { load } = deriveSheet(trial(choices, library));
  const overload = (gear: string[]): string => {
    const { state, value, capacity } = deriveSheet(trial({ ...choices, gear }, library)).load;
    return state === "fine" ? "" : ` Too heavy for you: load ${value} of ${capacity.value}.`;
  };
  return (
    <>
      <Tally over={left < 0 || load.state !== "fine"}>
        {formatMoney(left, settings.currency)} left · load {load.value} of {load.capacity.value}
        {load.state !== "fine" && (
          <span className="block">
            {" "}
            {load.state === "over-limit"
              ? `That is too heavy to carry: your limit is ${load.limit}.`
              : "That is too heavy to carry at full speed."}
          </span>
        )}
        {unarmed.map((warning) => (
          <span key={warning} className="block text-warn">
            {" "}
            {warning}
          </span>
        ))}
      </Tally>
      <Hint>
        House rule: you start with a knife, food for {STARTING.daysOfFood} days and{" "}
        {formatMoney(STARTING.money, settings.currency)} to spend.
      </Hint>
      {warnings.map((warning) => (
        <Callout key={warning}>{warning}</Callout>
      ))}
      {kits.length > 0 && (
        <Section title="Starting kits" aside="or pick your own below">
          <RadioList
            label="Starting kit"
            options={kits.map((kit) => ({
              id: kit.id,
              label: kit.name,
              text: `${kit.text} ${[...new Set(kit.gear)].map((id) => times(id, kit.gear)).join(", ")}.${overload(kit.gear)}`,
            }))}
            value={kits.find((kit) => [...kit.gear].sort().join() === [...gear].sort().join())?.id}
            onChange={(id) => choose({ gear: byId(kits, id)?.gear })}
          />
        </Section>
      )}
      <TextField label="Search" type="search" value={query} onChange={setQuery} />
      <Catalogue
        query={query}
        only={stock}
        settings={settings}
        row={(each) => (
          <SwitchRow
            key={each.id}
            label={times(each.id, gear)}
            text={[formatMoney(each.price ?? 0, settings.currency), describeGoods(each)].filter(Boolean).join(" · ")}
            on={gear.includes(each.id)}
            onChange={(on) => choose({ gear: toggled(gear, each.id, on) })}
          />
        )}
      />
    </>
  );
}

export function SpellsStep({ choices, library }: StepProps): ReactNode {
  const character = trial(choices, library);
  const sheet = deriveSheet(character);
  const picks = pendingPicks(character);
  const lines = [
    { text: [sheet.species?.name, ...sheet.traits.map((trait) => trait.name)].join(" · ") },
    { text: "Endurance", value: String(sheet.maxEndurance.value) },
    { text: "Lifeblood", value: String(sheet.maxLifeblood.value) },
    ...Object.entries(character.skills).map(([skill, level]) => ({ text: skillName(skill), value: String(level) })),
    { text: character.items.map((item) => item.name).join(", ") },
  ];
  return (
    <>
      <p className="leading-snug">
        {picks.length > 0
          ? `Waiting for you on the sheet: ${picks
              .map((pick) => pick.label)
              .join(", ")
              .toLowerCase()}.`
          : "Starting spells come with Sorcery 1 or more, so you have none."}
      </p>
      <Card>
        <h2 className="pb-1 font-display text-2xl">{character.name}</h2>
        <Lines lines={lines} />
      </Card>
      {creationWarnings(choices, library).map((warning) => (
        <Callout key={warning}>{warning}</Callout>
      ))}
    </>
  );
}
