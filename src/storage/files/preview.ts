import {
  groupPool,
  isInUse,
  type LedgerEntry,
  type Line,
  missingIn,
  type Pack,
  plural,
  REFEREE,
  standardLibrary,
} from "@quantum-sheet/rules";
import { EMPTY_SHELF, type Shelf } from "../shelf.ts";
import type { JournalText, PortablePreferences } from "./backup.ts";
import { characterDifferences, deskDifferences, deskParts, few, packContents, packDifferences } from "./differences.ts";
import { DESK_NAME, type Incoming } from "./incoming.ts";
import { type Journals, unknownEntries } from "./journals.ts";

/** `take` is for what has nothing on this phone to replace, and for a setting. */
export type Resolution = "take" | "both" | "replace" | "skip";

/** The player's word on each part of a preview, by its key. */
export type Choices = Readonly<Record<string, Resolution>>;

/** Something that the file would add or set, and that can be left out. */
export interface Offered {
  key: string;
  name: string;
  text?: string;
  suggested: Resolution;
}

/** Something in the file that is already on this phone. */
export interface Clash {
  key: string;
  kind: "character" | "pack" | "desk";
  name: string;
  /** From what is here to what is in the file. Empty when they are the same. */
  differences: Line[];
  suggested: Resolution;
  /** Deleted or not, switched on or off: where the file differs, that is a choice of its own. */
  state?: Offered;
}

/** All that an import can change. */
export interface Preview {
  fresh: Offered[];
  clashes: Clash[];
  /** The group pool and the preferences. */
  settings: Offered[];
  /** What the file's packs refer to, and no pack has. They open all the same. */
  missing: Line[];
}

export const POOL_KEY = "phone/pool";

export function preferenceKey(name: string): string {
  return `phone/${name}`;
}

export function stateKey(key: string): string {
  return `state/${key}`;
}

type Placed<T> = T & { key: string; aside: boolean };

/** A damaged record is never written over, and neither is an earlier one in the same file: those go `aside`. */
function placed<T>(
  all: readonly T[],
  idOf: (each: T) => string,
  damaged: ReadonlyMap<string, unknown>,
  prefix: string,
): Placed<T>[] {
  const taken = new Set(damaged.keys());
  return all.map((each, index) => {
    const id = idOf(each);
    const aside = taken.has(id);
    taken.add(id);
    return { ...each, aside, key: aside ? `aside/${prefix}${index}` : prefix + id };
  });
}

export function placedCharacters(shelf: Shelf, { characters }: Incoming): Placed<Incoming["characters"][number]>[] {
  return placed(characters, ({ character }) => character.id, shelf.unreadable, "");
}

export function placedPacks(shelf: Shelf, { packs }: Incoming): Placed<Incoming["packs"][number]>[] {
  return placed(packs, ({ pack }) => pack.id, shelf.unreadablePacks, "pack/");
}

export function unknownMoves(shelf: Shelf, { ledger }: Incoming): LedgerEntry[] {
  const known = new Set(shelf.ledger.map((entry) => entry.id));
  return ledger.filter((entry) => !known.has(entry.id));
}

function takenIf(safe: boolean): Resolution {
  return safe ? "take" : "skip";
}

function entries(count: number): string {
  return plural(count, "journal entry", "journal entries");
}

function journalGain(here: readonly JournalText[] = [], there: readonly JournalText[]): Line[] {
  const { length } = unknownEntries(here, there);
  return length > 0 ? [{ text: "Journal entries", value: `+${length}` }] : [];
}

function joined(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** A file of one thing was picked for that thing, so it is wanted in play. */
function isLone({ characters, packs }: Incoming): boolean {
  return characters.length + packs.length === 1;
}

function characterParts(shelf: Shelf, incoming: Incoming, journals: Journals): (Offered | Clash)[] {
  return placedCharacters(shelf, incoming).map(({ key, aside, character, journal, deletedAt }): Offered | Clash => {
    const here = aside ? undefined : shelf.characters.get(character.id);
    if (!here) {
      const text = joined(
        deletedAt ? "Goes under Deleted" : "A character",
        journal.length > 0 && entries(journal.length),
      );
      return { key, name: character.name, text, suggested: "take" };
    }
    const { name } = here.character;
    const changes = characterDifferences(here.character, character);
    const gain = journalGain(journals.get(here.id), journal);
    const state = deletedAt
      ? { name: `Move ${name} to Deleted`, text: "Deleted in the file.", suggested: takenIf(false) }
      : { name: `Restore ${name}`, text: "Under Deleted on this phone.", suggested: takenIf(isLone(incoming)) };
    return {
      key,
      name,
      kind: "character",
      differences: [...gain, ...changes],
      suggested: changes.length > 0 ? (deletedAt ? "skip" : "both") : gain.length > 0 ? "replace" : "skip",
      state: !deletedAt === !here.deletedAt ? undefined : { ...state, key: stateKey(key) },
    };
  });
}

function standingOf({ on, pack }: { on: boolean; pack: Pack }): "switched on" | "switched off" | "removed" {
  return pack.erased ? "removed" : on ? "switched on" : "switched off";
}

function packParts(shelf: Shelf, incoming: Incoming): (Offered | Clash)[] {
  return placedPacks(shelf, incoming).map(({ key, aside, on, pack }): Offered | Clash => {
    const here = aside ? undefined : shelf.packs.get(pack.id);
    const standing = standingOf({ on, pack });
    if (!here) return { key, name: pack.name, text: `A pack, ${standing} · ${packContents(pack)}`, suggested: "take" };
    const { name } = here.pack;
    const differences = packDifferences(here.pack, pack);
    const wanted = on && isLone(incoming);
    const state = {
      key: stateKey(key),
      name: pack.erased ? `Remove ${name}` : `Switch ${name} ${on ? "on" : "off"}`,
      text: `It is ${standingOf(here)} on this phone.`,
      suggested: takenIf(wanted),
    };
    return {
      key,
      name,
      differences,
      kind: "pack",
      suggested: differences.length === 0 || pack.erased ? "skip" : wanted ? "replace" : "both",
      state: standing === standingOf(here) ? undefined : state,
    };
  });
}

function missingFrom(shelf: Shelf, { packs }: Incoming): Line[] {
  const arriving = packs.map(({ pack }) => pack).filter(({ erased }) => !erased);
  if (arriving.length === 0) return [];
  const staying = [...shelf.packs.values()].filter(({ id, on }) => on && !arriving.some((pack) => pack.id === id));
  const library = standardLibrary([...staying, ...packs.filter(({ on }) => on)].map(({ pack }) => pack));
  return few(arriving.flatMap((pack) => missingIn(pack, library)).map((text) => ({ text })));
}

function deskPart({ desk: { desk: here } }: Shelf, { referee }: Incoming, journals: Journals): (Offered | Clash)[] {
  if (!referee) return [];
  const { desk, journal } = referee;
  const [key, name] = [REFEREE, DESK_NAME];
  const gain = unknownEntries(journals.get(REFEREE) ?? [], journal);
  if (isInUse(here)) {
    const changes = deskDifferences(here, desk);
    const differences = [...journalGain([], gain), ...changes];
    return [
      { key, name, differences, kind: "desk", suggested: changes.length === 0 && gain.length > 0 ? "replace" : "skip" },
    ];
  }
  const parts = Object.entries(deskParts(desk)).map(([part, words]) => words && `${part}: ${words}`);
  const text = joined(...parts, gain.length > 0 && entries(gain.length));
  return text ? [{ key, name, text, suggested: "take" }] : [];
}

function poolPart(shelf: Shelf, incoming: Incoming): Offered[] {
  const moves = unknownMoves(shelf, incoming);
  if (moves.length === 0) return [];
  const change = (party: string | undefined, whose: string): string | false => {
    const [before, after] = [shelf.ledger, [...shelf.ledger, ...moves]].map((ledger) => {
      const { session, points } = groupPool(ledger.filter((entry) => entry.party === party));
      return session === 0 && points === 0 ? "none" : `${plural(points, "point")} in game session ${session}`;
    });
    return before !== after && `${whose}${before} → ${after}`;
  };
  const party = shelf.preferences.party?.id;
  const text = party
    ? joined(change(party, "The party's: "), change(undefined, "This phone's: "))
    : change(undefined, "");
  return [
    {
      key: POOL_KEY,
      name: "Group pool",
      text: text || "Only its history. The points stay as they are.",
      suggested: takenIf(shelf.ledger.length === 0 && !party),
    },
  ];
}

const PREFERENCE_NAMES = [
  ["theme", "Theme"],
  ["typedDice", "My own dice"],
  ["keepAwake", "Keep the screen awake"],
  ["ownPack", "The pack for new homebrew"],
] as const satisfies [keyof PortablePreferences, string][];

function preferenceParts(shelf: Shelf, { preferences = {}, packs }: Incoming): Offered[] {
  const unused = shelf.characters.size + shelf.packs.size + shelf.desk.changedAt === 0;
  const known = [...shelf.packs.values(), ...packs].map(({ pack }) => pack);
  return PREFERENCE_NAMES.flatMap(([field, name]) => {
    const [mine, theirs] = [shelf.preferences[field], preferences[field]];
    const said = (value: string | boolean): string => {
      if (field === "ownPack") return known.find(({ id }) => id === value)?.name ?? "none";
      return typeof value === "string" ? value : value ? "on" : "off";
    };
    if (theirs === undefined || theirs === mine) return [];
    const suggested = takenIf(unused && mine === EMPTY_SHELF.preferences[field]);
    return [{ name, suggested, key: preferenceKey(field), text: `${said(mine)} → ${said(theirs)}` }];
  });
}

/** What is suggested adds to the phone, and changes nothing that its owner has chosen or played. */
export function previewOf(shelf: Shelf, incoming: Incoming, journals: Journals): Preview {
  const parts = [
    ...characterParts(shelf, incoming, journals),
    ...packParts(shelf, incoming),
    ...deskPart(shelf, incoming, journals),
  ];
  return {
    fresh: parts.flatMap((part) => ("kind" in part ? [] : [part])),
    clashes: parts.filter((part) => "kind" in part),
    missing: missingFrom(shelf, incoming),
    settings: [...poolPart(shelf, incoming), ...preferenceParts(shelf, incoming)],
  };
}

export function suggestedChoices({ fresh, clashes, settings }: Preview): Choices {
  const parts = [...fresh, ...clashes, ...clashes.flatMap(({ state }) => state ?? []), ...settings];
  return Object.fromEntries(parts.map(({ key, suggested }) => [key, suggested]));
}

/** One new character, and nothing else, comes straight in. */
export function needsPreview({ fresh, clashes, settings }: Preview, { characters, leftOut }: Incoming): boolean {
  const others = clashes.length + settings.length + leftOut.length;
  return others > 0 || fresh.length !== 1 || characters.length !== 1 || Boolean(characters[0]?.deletedAt);
}
