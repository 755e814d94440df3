import { current, enablePatches, type Patch, produceWithPatches } from "immer";
import type { Line } from "../base/lines.ts";
import { found } from "../base/rule-error.ts";
import type { Companion } from "../core/party-throw.ts";
import type { Character } from "../model/character.ts";
import { type Desk, REFEREE } from "../model/desk.ts";
import type { Library } from "../model/library.ts";
import { groupPool, type Ledger, type LedgerEntry } from "../model/pool.ts";
import { changesBetween } from "../sheet/changes.ts";
import type { GaugeId } from "../sheet/gauges.ts";
import { deriveSheet } from "../sheet/sheet.ts";
import { capVitals } from "../sheet/vitals.ts";
import type { Answers } from "./answers.ts";
import { Dialogue, type DiceSource, Paused } from "./dialogue.ts";
import { playRoll, playThrow } from "./dice-steps.ts";
import type { Procedure, Scene } from "./scene.ts";
import type { Offer, Question, Step } from "./steps.ts";

/** The records that an action can change. */
export interface World {
  characters: Record<string, Character>;
  ledger: Ledger;
  /** Needed only for the Referee's procedures, whose actor is `REFEREE`. */
  desk?: Desk;
}

export interface Action<Args = unknown> {
  /** Ids of whatever the action makes are built from this, so a replay makes the same ones. */
  id: string;
  /** The id of the character who acts, or `REFEREE`. */
  actor: string;
  procedure: Procedure<Args>;
  args: Args;
  answers?: Answers;
  /** The rest of the party, for throws that its best member makes. */
  companions?: Companion[];
}

export interface Run {
  title: string;
  /** It cannot be undone. */
  final: boolean;
  /** Set when the procedure stopped short. Its changes are then for display, and must not be kept. */
  question?: Question;
  /** It stopped for dice that are only a part of what the player has already agreed to. */
  underWay: boolean;
  steps: Step[];
  offers: Offer[];
  notes: Line[];
  /** What changed on the acting character and in the group pool. */
  changes: Line[];
  /** The answers given, with any dice that the run rolled. */
  answers: Answers;
  world: World;
  /** The entries that the action adds to the ledger. */
  entries: LedgerEntry[];
  /** Patches that turn `characters` and `desk` back into what they were. */
  reverse: Patch[];
}

function play<Args>(world: World, action: Action<Args>, library: Library, source: DiceSource, preview: boolean): Run {
  enablePatches();
  const before = action.actor === REFEREE ? undefined : found(world.characters[action.actor], "character");
  const dialogue = new Dialogue(action.answers ?? {}, source);
  const entries: LedgerEntry[] = [];
  const wording: Partial<Record<GaugeId, string>> = {};
  const ledger = (): Ledger => [...world.ledger, ...entries];
  let title = "";
  let final = false;
  let made = 0;
  let uncertainParts = 0;
  let question: Question | undefined;

  const [{ characters, desk }, , reverse] = produceWithPatches(
    { characters: world.characters, desk: world.desk },
    (records) => {
      const party = records.characters;
      const actor = (): Character => found(party[action.actor], "character");
      const scene: Scene = {
        get character(): Character {
          return actor();
        },
        get desk(): Desk {
          return found(records.desk, "Referee's desk");
        },
        byReferee: !before,
        party,
        library,
        companions: action.companions ?? [],
        final: () => {
          final = true;
        },
        ledger,
        sheet: () => deriveSheet(found(current(party)[action.actor], "character")),
        throw: (call) => playThrow(scene, dialogue, call),
        roll: (call) => playRoll(scene, dialogue, call),
        choose: (label, options) => dialogue.choose(label, options),
        offer: (label, aside) => dialogue.offer(label, aside),
        refuse: (reason) => (preview ? scene.note(reason, "bad") : dialogue.refuse(reason)),
        uncertain: (label, part) => {
          if (preview) return void dialogue.notes.push({ text: label, value: "dice" });
          uncertainParts += 1;
          part();
          uncertainParts -= 1;
        },
        note: (text, tone) => void dialogue.notes.push(tone ? { text, tone } : { text }),
        newId: () => `${action.id}-${++made}`,
        title: (text) => {
          title = text;
        },
        explain: (gauge, text) => {
          wording[gauge] = text;
        },
        movePool: (move) => {
          const session = groupPool(ledger())[move.kind === "start" ? "nextSession" : "session"];
          entries.push({
            ...move,
            session,
            id: `${action.id}:${entries.length}`,
            actor: action.actor,
            by: actor().name,
          });
        },
      };
      try {
        action.procedure.play(scene, action.args);
        if (before) capVitals(scene.character, scene.sheet());
      } catch (stop) {
        if (!(stop instanceof Paused)) throw stop;
        question = stop.question;
      }
    },
  );

  const changes = before ? changesBetween(before, found(characters[action.actor], "character"), wording) : [];
  if (entries.length > 0) {
    changes.push({ text: "Group pool", value: `${groupPool(world.ledger).points} → ${groupPool(ledger()).points}` });
  }
  const { steps, offers, notes, answers } = dialogue;
  const after = { characters, desk, ledger: ledger() };
  const underWay = uncertainParts > 0;
  return { title, final, question, underWay, steps, offers, notes, changes, answers, entries, reverse, world: after };
}

/** Plays an action as far as its answers reach. It changes nothing that it is given. */
export function run<Args>(world: World, action: Action<Args>, library: Library, source: DiceSource): Run {
  return play(world, action, library, source, false);
}

/** What an action would do, leaving out whatever needs dice. A refusal shows as a warning. */
export function preview<Args>(world: World, action: Action<Args>, library: Library): Run {
  return play(world, action, library, { typed: true, die: () => 1 }, true);
}
