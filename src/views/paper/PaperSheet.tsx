import { counted, signed } from "@quantum-sheet/rules/base";
import { MODE_NAMES } from "@quantum-sheet/rules/engine";
import {
  type Character,
  DEADLY_LEVEL,
  formatMoney,
  type Item,
  MAX_STRAIN,
  PRESETS,
  type Settings,
  seenAs,
  skillName,
  skillsInPlay,
  TERMINAL_POINTS,
} from "@quantum-sheet/rules/model";
import {
  attacksOf,
  barOn,
  describeHit,
  itemLoad,
  placeName,
  rationsLoad,
  type Sheet,
  storedRations,
  type Weighed,
  weigh,
  whereIs,
} from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { describeGoods } from "../inventory/describe.ts";
import { Portrait } from "../parts/Portrait.tsx";
import { attackName, describeAttack } from "../sheet/describe.ts";
import { PaperCompanion } from "./PaperCompanion.tsx";
import { Figure, Part, Rule, Spare, Track } from "./parts.tsx";

/** With only the settings, it is a blank sheet for that table. */
export interface PaperSheetProps {
  settings: Settings;
  character?: Character;
  sheet?: Sheet;
}

const BLANK_BOXES = 24;

function joined(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** The screen's summary shortens an item's text, and paper has nothing to tap for the rest. */
function describeInFull(item: Item, { character, sheet }: Omit<PaperSheetProps, "settings">): string {
  const place = whereIs(item, character?.companions ?? []);
  return joined(
    place !== "packed" && place,
    describeGoods({ ...item, text: "" }, sheet && barOn(item, sheet.effects)),
    item.text,
  );
}

function netDm({ dm, mode }: Weighed): string {
  return `${MODE_NAMES[mode]} ${signed(dm)}`;
}

function Heading({ settings, character, sheet }: PaperSheetProps): ReactNode {
  return (
    <header className="mb-2 flex items-end gap-3">
      {character && <Portrait of={character} className="size-[22mm]" />}
      {character && sheet ? (
        <div className="grow">
          <h1 className="font-display text-[26pt] leading-none">{character.name}</h1>
          <p>
            {sheet.species?.name ?? character.species} · {sheet.rank} · Day {character.day}
            {sheet.death && ` · Dead: ${sheet.death}`}
          </p>
        </div>
      ) : (
        ["Name", "Species", "Rank"].map((label) => (
          <p key={label} className="grow border-b border-ink pt-6 font-semibold first:grow-3">
            {label}
          </p>
        ))
      )}
      <p className="shrink-0 text-right text-[8pt]">
        Quantum Sheet <br /> {PRESETS[settings.preset].name}
      </p>
    </header>
  );
}

function Numbers({ settings, character, sheet }: PaperSheetProps): ReactNode {
  const vitals = [
    { label: "Endurance", now: character?.endurance.current, max: sheet?.maxEndurance.value },
    { label: "Lifeblood", now: character?.lifeblood.current, max: sheet?.maxLifeblood.value },
  ];
  return (
    <div className="mb-2.5">
      <div className="mb-1 flex flex-wrap gap-1.5">
        {vitals.map(({ label, now, max }) => (
          <Figure key={label} label={label} value={sheet && `${now}/${max}`} />
        ))}
        <Figure label="Armor" value={sheet?.armor.value} />
        <Figure label="Speed" value={sheet && `${sheet.speed.value} m`} />
        <Figure label="Hero Points" value={character?.heroPoints} />
        <Figure label="XP" value={character?.xp} />
        {settings.hunger !== "off" && <Figure label="Rations" value={character?.rations} />}
        <Figure label="Money" value={character && formatMoney(character.money, settings.currency)} />
      </div>
      {vitals.map(({ label, now = BLANK_BOXES, max = BLANK_BOXES }) => (
        <Track key={label} label={`${label} lost`} marked={max - now} of={max} />
      ))}
      {settings.contaminationPoints !== "off" && (
        <Track label="Contamination points" marked={character?.contamination.points} of={TERMINAL_POINTS} />
      )}
      {settings.contaminationLevels && (
        <Track label="Contamination level" marked={character?.contamination.level} of={DEADLY_LEVEL} />
      )}
      {settings.hunger === "strain" && <Track label="Strain" marked={character?.strain} of={MAX_STRAIN} />}
    </div>
  );
}

function Throws({ settings, character, sheet }: PaperSheetProps): ReactNode {
  const attacks = character && sheet ? attacksOf(character, sheet) : [];
  return (
    <>
      <Part title="Skills" aside={sheet ? "net DM on 2D" : "level"}>
        {(sheet?.skills ?? skillsInPlay(settings.skills)).map((skill) => (
          <Rule
            key={skill}
            name={skillName(skill)}
            text={sheet && (sheet.levels[skill] === undefined ? "untrained" : `level ${sheet.levels[skill]}`)}
            value={sheet && netDm(weigh(sheet, { label: skill, skill }))}
          />
        ))}
      </Part>
      <Part title="Attacks" aside="to hit">
        {attacks.map((each) => (
          <Rule
            key={each.id}
            name={attackName(each)}
            text={
              character && joined(describeAttack(each), ...describeHit({ ...each.weapon, tags: [] }, character.content))
            }
            value={!each.weapon.sure && netDm(each.weighed)}
          />
        ))}
        <Spare used={attacks.length} least={4} />
      </Part>
    </>
  );
}

interface EntriesProps {
  title: string;
  features?: readonly { name: string; entry: { text: string; target?: number; range?: string } }[];
  least: number;
}

function Entries({ title, features = [], least }: EntriesProps): ReactNode {
  return (
    <Part title={title} long={features.length > 0}>
      {features.map(({ name, entry: { text, target, range } }, index) => (
        <Rule key={index} name={name} text={joined(range && `Range: ${range}`, text)} value={target && `${target}+`} />
      ))}
      <Spare used={features.length} least={least} />
    </Part>
  );
}

function Gear({ settings: { encumbrance }, character, sheet }: PaperSheetProps): ReactNode {
  const items = character?.items ?? [];
  const stores = character ? storedRations(character).filter(({ rations }) => rations > 0) : [];
  const load = sheet ? `load ${sheet.load.value} of ${sheet.load.capacity.value}` : "load";
  return (
    <Part long title="Inventory" aside={encumbrance ? load : ""}>
      {items.map((item) => (
        <Rule
          key={item.id}
          name={counted(item.name, item.quantity)}
          text={describeInFull(item, { character, sheet })}
          value={encumbrance && itemLoad(item)}
        />
      ))}
      {character && encumbrance && rationsLoad(character) > 0 && <Rule name="Rations" value={rationsLoad(character)} />}
      {stores.map(({ place, rations }) => (
        <Rule key={placeName(place, [])} name={`Rations ×${rations}`} text={placeName(place, [])} />
      ))}
      <Spare used={items.length} least={sheet ? 12 : 18} />
    </Part>
  );
}

export function PaperSheet({ settings, character: stored, sheet }: PaperSheetProps): ReactNode {
  const character = stored && { ...stored, items: stored.items.map(seenAs) };
  const props = { settings, character, sheet };
  const species = sheet?.species ? [{ name: sheet.species.name, entry: sheet.species }] : [];
  const mutable = settings.contaminationLevels;
  return (
    <article className="paper">
      <Heading {...props} />
      <Numbers {...props} />
      <div className="columns-2 gap-6">
        <Throws {...props} />
        <Entries
          title={mutable ? "Species, traits and mutations" : "Species and traits"}
          features={sheet && [...species, ...sheet.traits, ...sheet.mutations]}
          least={sheet ? 0 : 7}
        />
        {(sheet ? sheet.spells.length > 0 : settings.skills.includes("sorcery")) && (
          <Entries title="Spells" features={sheet?.spells} least={sheet ? 0 : 6} />
        )}
        <Entries title="Conditions" features={sheet?.statuses} least={sheet ? 0 : 3} />
        <Gear {...props} />
        {character?.companions.map((each) => (
          <PaperCompanion key={each.id} owner={character} companion={each} />
        ))}
      </div>
      <Part long title="Notes">
        <p className="py-0.5 whitespace-pre-wrap empty:hidden">{character?.notes}</p>
        <Spare least={4} />
      </Part>
    </article>
  );
}
