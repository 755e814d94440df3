import { clamp } from "@quantum-sheet/rules/base";
import { type Character, isSameEvening } from "@quantum-sheet/rules/model";
import { deriveSheet, summaryOf } from "@quantum-sheet/rules/sheet";
import type { JournalEntry } from "../../storage/records.ts";
import { type Card, MOST_COMPANIONS, MOST_CONDITIONS, type Result } from "../../sync/card.ts";
import { brief } from "../../sync/parts.ts";
import { ownThrow } from "../own-throw.ts";

/** A throw stays on the card for this many actions. */
const THROW_SHOWN_FOR = 3;

type Figures = Omit<Card, "claim" | "thrown" | "ended">;

const drawn = new WeakMap<Character, Figures>();

function figuresOf(character: Character): Figures {
  const { id, name, endurance, lifeblood, skills, settings, contamination } = character;
  const sheet = deriveSheet(character);
  const eats =
    settings.hunger !== "off" && character.zone === "red" && !sheet.death && Number.isFinite(sheet.daysOfFood);
  const capped = (value: number): number => clamp(value, -99_999, 99_999);
  const pair = ([now, most]: [number, number]): [number, number] => [capped(now), capped(most)];
  const companions = character.companions.slice(0, MOST_COMPANIONS).map((companion) => {
    const { endurance, lifeblood, load, trouble, ...rest } = summaryOf(character, companion);
    const figures = { endurance: pair(endurance), lifeblood: pair(lifeblood), load: load && pair(load) };
    return { ...rest, ...figures, trouble: trouble && brief(trouble) };
  });
  return {
    id,
    name,
    skills,
    endurance: [endurance.current, capped(sheet.maxEndurance.value)],
    lifeblood: [lifeblood.current, capped(sheet.maxLifeblood.value)],
    conditions: sheet.statuses
      .filter(({ entry }) => entry.id !== `strain-${character.strain}`)
      .map(({ entry }) => entry.name)
      .slice(0, MOST_CONDITIONS),
    heroPoints: capped(character.heroPoints),
    locked: sheet.locks.heroPoints ? true : undefined,
    defence: capped(sheet.defence.value),
    safe: character.zone === "safe" || undefined,
    strain: (settings.hunger === "strain" && character.strain) || undefined,
    daysOfFood: eats ? capped(sheet.daysOfFood) : undefined,
    level: (settings.contaminationLevels && contamination.level) || undefined,
    points: (settings.contaminationPoints !== "off" && contamination.points) || undefined,
    initiative: character.fight && !sheet.death ? capped(character.fight.initiative) : undefined,
    companions: companions.length > 0 ? companions : undefined,
    dead: sheet.death ? true : undefined,
  };
}

function lastThrow(recent: readonly JournalEntry[], name: string, now: number): Result | undefined {
  return recent
    .filter(({ undone }) => !undone)
    .slice(0, THROW_SHOWN_FOR)
    .map((entry) => (entry.undo && isSameEvening(entry.at, now) ? ownThrow(entry, name) : undefined))
    .find(Boolean);
}

export function cardOf(
  character: Character,
  { claim, party }: { claim: number; party: string },
  recent: readonly JournalEntry[],
  now: number,
): Card {
  const figures = drawn.get(character) ?? figuresOf(character);
  drawn.set(character, figures);
  const { partyDay } = character;
  return {
    ...figures,
    claim,
    ended: partyDay?.party === party ? partyDay.day : undefined,
    thrown: lastThrow(recent, character.name, now),
  };
}
