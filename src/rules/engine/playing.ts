import { current, isDraft } from "immer";
import type { Line } from "../base/lines.ts";
import { found } from "../base/rule-error.ts";
import type { Character } from "../model/character.ts";
import { type Combatant, type Creature, isCharacter } from "../model/combatant.ts";
import type { Desk } from "../model/desk.ts";
import type { Library } from "../model/library.ts";
import type { Member } from "../model/member.ts";
import { groupPool, type Ledger, type LedgerEntry } from "../model/pool.ts";
import { creatureSheet } from "../sheet/combatant-sheet.ts";
import type { GaugeId } from "../sheet/gauges.ts";
import { deriveSheet } from "../sheet/sheet.ts";
import type { Dialogue } from "./dialogue.ts";
import { playRoll, playThrow } from "./dice-steps.ts";
import type { CombatantScene, Hooks, RefereeScene, Scene, Stage } from "./scene.ts";

/** All that the scenes of one run share. */
export interface Playing {
  actionId: string;
  records: { characters: Record<string, Character>; desk?: Desk };
  library: Library;
  hooks: Hooks;
  members: readonly Member[];
  dialogue: Dialogue;
  preview: boolean;
  earlierLedger: Ledger;
  entries: LedgerEntry[];
  /** Every combatant that a scene was played for. */
  seen: Map<string, CombatantScene>;
  wording: Record<string, Partial<Record<GaugeId, string>>>;
  title: string;
  final: boolean;
  made: number;
  uncertainParts: number;
}

/** Where in the action a scene stands: what its steps' ids and its words begin with. */
interface Place {
  path: string;
  heading: string;
  /** The id of the character whose scene it is. */
  character?: string;
}

export const TOP: Place = { path: "", heading: "" };

function inside(place: Place, id: string, label?: string): Place {
  return { ...place, path: `${place.path}${id}/`, heading: label ? `${place.heading}${label}: ` : place.heading };
}

/** `self` is the finished scene, which pays for rerolls and is handed to hooks. */
function stage(
  playing: Playing,
  place: Place,
  self: () => Stage,
): Omit<Stage, "within" | "throw"> & Pick<CombatantScene, "throw"> {
  const { dialogue, preview, library, hooks, members } = playing;
  const { path, heading, character } = place;
  const placed = <C extends { id: string; label: string }>(call: C): C => ({
    ...call,
    id: path + call.id,
    label: heading + call.label,
  });
  const say = (line: Line): void =>
    void dialogue.notes.push({ character, line: { ...line, text: heading + line.text } });

  function as(other: Character): Scene;
  function as(other: Combatant): CombatantScene;
  function as(other: Combatant): CombatantScene {
    const there = { path: `${path}${other.id}/`, heading: `${other.name}: ` };
    return isCharacter(other) ? characterScene(playing, other.id, there) : creatureScene(playing, other, there);
  }

  return {
    library,
    hooks,
    members,
    as,
    characters: playing.records.characters,
    ledger: () => [...playing.earlierLedger, ...playing.entries],
    throw: (call) => playThrow(self(), dialogue, placed(call)),
    roll: (call) => playRoll(self(), dialogue, placed(call)),
    choose: (id, label, options) => dialogue.choose(path + id, heading + label, options),
    offer: (id, label, aside) => dialogue.offer(path + id, heading + label, aside),
    refuse: (id, reason) =>
      preview ? say({ text: reason, tone: "bad" }) : dialogue.refuse(path + id, heading + reason, character),
    uncertain: (label, part) => {
      if (preview) return say({ text: label, value: "dice" });
      playing.uncertainParts += 1;
      part();
      playing.uncertainParts -= 1;
    },
    note: (text, tone) => say(tone ? { text, tone } : { text }),
    newId: () => `${playing.actionId}-${++playing.made}`,
    title: (text) => {
      playing.title = text;
    },
    final: () => {
      playing.final = true;
    },
  };
}

export function characterScene(playing: Playing, id: string, at: Place): Scene {
  const place = { ...at, character: id };
  // Looked up each time, since a procedure may replace the whole record.
  const character = (): Character => found(playing.records.characters[id], "character");
  const scene: Scene = {
    ...stage(playing, place, () => scene),
    get character(): Character {
      return character();
    },
    get combatant(): Character {
      return character();
    },
    within: (part, label) => characterScene(playing, id, inside(place, part, label)),
    sheet: () => deriveSheet(isDraft(character()) ? current(character()) : character()),
    explain: (gauge, text) => {
      playing.wording[id] = { ...playing.wording[id], [gauge]: text };
    },
    movePool: (move) => {
      const { entries, actionId } = playing;
      const session = groupPool(scene.ledger())[move.kind === "start" ? "nextSession" : "session"];
      entries.push({ ...move, session, id: `${actionId}:${entries.length}`, actor: id, by: character().name });
    },
  };
  playing.seen.set(id, scene);
  return scene;
}

function creatureScene(playing: Playing, creature: Creature, place: Place): CombatantScene {
  const scene: CombatantScene = {
    ...stage(playing, place, () => scene),
    combatant: creature,
    within: (part, label) => creatureScene(playing, creature, inside(place, part, label)),
    sheet: () => creatureSheet(isDraft(creature) ? current(creature) : creature),
  };
  playing.seen.set(creature.id, scene);
  return scene;
}

export function refereeScene(playing: Playing, place: Place): RefereeScene {
  const scene: RefereeScene = {
    ...stage(playing, place, () => scene),
    desk: found(playing.records.desk, "Referee's desk"),
    within: (part, label) => refereeScene(playing, inside(place, part, label)),
  };
  return scene;
}
