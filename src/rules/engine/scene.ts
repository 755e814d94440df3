import * as v from "valibot";
import type { Tone } from "../base/lines.ts";
import type { Dice } from "../base/notation.ts";
import type { Verdict } from "../base/odds.ts";
import { RuleError } from "../base/rule-error.ts";
import type { Companion } from "../core/party-throw.ts";
import type { Character } from "../model/character.ts";
import type { Desk } from "../model/desk.ts";
import type { Library } from "../model/library.ts";
import type { Ledger, PoolMove } from "../model/pool.ts";
import type { GaugeId } from "../sheet/gauges.ts";
import type { Sheet } from "../sheet/sheet.ts";
import type { Situation, Thrower, ThrowSpec, Weighed } from "../sheet/weigh.ts";
import type { Option } from "./steps.ts";

export interface ThrowCall extends ThrowSpec {
  /** What success means, as in "42% to hit". */
  goal?: string;
  /** Words for a result, where "Success" and "Failure" will not do. */
  say?: (verdict: Verdict) => { text: string; tone: Tone };
  /** Who throws, when it is not the acting character. */
  by?: Thrower;
  /** The rules allow no reroll of it. */
  final?: boolean;
  /** What the player has already said about it. */
  situation?: Situation;
}

export interface RollCall {
  label: string;
  dice: Dice;
  /** Which result a Hero Point reroll keeps. With `pick` the player says. With none, there is no reroll. */
  better?: "high" | "low" | "pick";
  reasons?: string[];
  say?: (total: number) => string;
}

export type Thrown = Verdict & { weighed: Weighed; situation: Situation };

/**
 * What a procedure plays on. It changes the records in place and asks for dice as if they were at hand:
 * a question that has no answer yet stops the run, and the whole procedure is replayed once it has one.
 */
export interface Scene {
  readonly character: Character;
  /** Every character that the action may touch, by id. */
  readonly party: Record<string, Character>;
  readonly desk: Desk;
  /** The Referee acts, and there is no `character`. */
  readonly byReferee: boolean;
  readonly companions: readonly Companion[];
  readonly library: Library;
  /** The group pool's entries, with this action's so far. */
  ledger(): Ledger;
  /** The sheet as things now stand. */
  sheet(): Sheet;
  throw(call: ThrowCall): Thrown;
  roll(call: RollCall): number;
  choose<O extends Option>(label: string, options: readonly [O, ...O[]]): O;
  /** False until the player takes it up, so the action is whole either way. */
  offer(label: string, aside?: boolean): boolean;
  /** Stops with this reason, unless the player has overruled it. */
  refuse(reason: string): void;
  /** A part that needs dice. A preview names it and leaves it out. */
  uncertain(label: string, play: () => void): void;
  title(text: string): void;
  note(text: string, tone?: Tone): void;
  /** Words the journal's line for a number that this action changes. */
  explain(gauge: GaugeId, text: string): void;
  movePool(move: PoolMove): void;
  newId(): string;
  /** Marks the action as one that cannot be undone. */
  final(): void;
}

/** The part of a scene that needs no character, which is all that a table or a generator uses. */
export type Roller = Pick<Scene, "library" | "roll" | "note">;

export interface Procedure<Args = unknown> {
  id: string;
  args: v.GenericSchema<Args, unknown>;
  play(scene: Scene, args: unknown): void;
}

/** Arguments have a schema because an unfinished action is stored, and taken up again after a reload. */
export function procedure<Input, Args>(
  id: string,
  args: v.GenericSchema<Input, Args>,
  play: (scene: Scene, args: Args) => void,
): Procedure<Input> {
  return { id, args, play: (scene, given) => play(scene, v.parse(args, given)) };
}

export const NoArgs = v.object({});

/** A choice from a list that content supplies, and that may therefore be empty. */
export function chooseAmong<O extends Option>(scene: Scene, label: string, [first, ...others]: readonly O[]): O {
  if (!first) throw new RuleError("There is nothing left to choose from.");
  return scene.choose(label, [first, ...others]);
}
