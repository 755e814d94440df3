import { byId, dropWhere } from "../base/lists.ts";
import { diceOf } from "../base/notation.ts";
import { clamp, range } from "../base/numbers.ts";
import { suffer } from "../chapters/combat/damage.ts";
import { afflict, cure, mealBar } from "../chapters/conditions/conditions.ts";
import { gainLevel, gainMutation, rollMutation, unsettleMutations } from "../chapters/contamination/mutations.ts";
import { stow } from "../chapters/inventory/procedures.ts";
import { learn } from "../chapters/sorcery/learning.ts";
import { heal, tire } from "../chapters/survival/rest.ts";
import { sayWith } from "../engine/dice-steps.ts";
import type { Roller, Scene, ThrowCall } from "../engine/scene.ts";
import { DEADLY_LEVEL } from "../model/character.ts";
import type { Library } from "../model/library.ts";
import { holds, referenceIn, sayMissing } from "../model/missing.ts";
import type { Outcome, Save } from "../model/outcome.ts";
import { itemFrom } from "../model/pack.ts";
import { survivalOr } from "../model/settings.ts";
import { skillName } from "../model/skills.ts";
import { type Row, rowFor } from "../model/table.ts";
import { isHeld } from "../sheet/adopt.ts";
import { describeOutcome } from "../sheet/describe.ts";
import { GAUGES, shift } from "../sheet/gauges.ts";
import { isTerminal } from "../sheet/tracks.ts";
import { capVitals } from "../sheet/vitals.ts";

const HARMFUL_POOLS: readonly string[] = ["strain", "level", "points"];
const MOST_REPEATS = 50;

export function saveCall(scene: Scene, { skill, target, tags }: Save): ThrowCall {
  const used = skill === "survival" ? survivalOr(scene.character.settings, "physical") : skill;
  return { label: `${skillName(used)} ${target}+`, skill: used, target, tags };
}

export function resists(scene: Scene, save: Save, label?: string): boolean {
  const call = saveCall(scene, { ...save, tags: [...save.tags, "resist"] });
  return (
    scene.throw({ ...call, label: label ?? call.label, goal: "to resist", say: sayWith("Resisted", "Failed") })
      .success === true
  );
}

/** Whether this table keeps that number at all. */
function isTracked({ character: { settings } }: Scene, pool: string): boolean {
  if (pool === "level") return settings.contaminationLevels;
  if (pool === "strain") return settings.hunger === "strain";
  return pool !== "points" || settings.contaminationPoints !== "off";
}

function movePool(
  scene: Scene,
  { kind, pool, amount }: Extract<Outcome, { kind: "gain" | "lose" }>,
  share: number,
): void {
  const gain = kind === "gain";
  if (!isTracked(scene, pool)) return;
  const rolled = scene.roll({
    label: `${GAUGES[pool].label} ${gain ? "gained" : "lost"}`,
    dice: diceOf(amount),
    better: gain === HARMFUL_POOLS.includes(pool) ? "low" : "high",
  });
  const size = Math.max(0, Math.floor(rolled * share));
  if (gain && (pool === "endurance" || pool === "lifeblood")) heal(scene, pool, size);
  else if (gain && pool === "level") for (const _level of range(1, Math.min(size, DEADLY_LEVEL))) gainLevel(scene);
  else if (gain) shift(scene.character, pool, size);
  // A loss takes what there is, and never makes a debt.
  else shift(scene.character, pool, -clamp(GAUGES[pool].get(scene.character), 0, size));
}

export function howMany(scene: Roller, label: string, amount: string): number {
  return Math.max(0, scene.roll({ label, dice: diceOf(amount), better: "high" }));
}

function findItem(scene: Scene, ref: string, amount: string | undefined): void {
  const gear = byId(scene.library.items, ref);
  if (!gear) return;
  const quantity = amount ? howMany(scene, gear.name, amount) : gear.quantity;
  stow(scene.character, scene.library, { ...itemFrom(gear), quantity }, scene.newId());
}

function apply(scene: Scene, outcome: Outcome, share: number): void {
  const { character, library } = scene;
  // A maximum may have fallen earlier in the same action.
  if (outcome.kind === "damage" || outcome.kind === "lose") capVitals(character, scene.sheet());
  switch (outcome.kind) {
    case "gain":
    case "lose":
      return movePool(scene, outcome, share);
    case "damage":
      return suffer(
        scene,
        Math.max(0, scene.roll({ label: "Damage taken", dice: diceOf(outcome.amount), better: "low" })),
        outcome.ignoreArmor,
      );
    case "condition":
      return afflict(scene, outcome.ref, outcome.lasts, share);
    case "cure":
      return outcome.ref === "fatigue" ? dropWhere(character.fatigue, () => true) : cure(scene, outcome.ref);
    case "fatigue":
      return tire(character, "exertion");
    case "fed":
      character.today.fed = true;
      return scene.note("That is all the food that you need today.");
    case "mutation":
      if (!character.settings.contaminationLevels) return;
      return outcome.ref ? gainMutation(scene, outcome.ref) : rollMutation(scene, outcome.grade, outcome.nature);
    case "unsettle":
      return unsettleMutations(scene);
    case "spell":
      return learn(scene, outcome.ref);
    case "item":
      return findItem(scene, outcome.ref, outcome.amount);
    case "creature":
      return scene.note(
        `${howMany(scene, "How many", outcome.amount)} × ${byId(library.creatures, outcome.ref)?.name ?? outcome.ref}`,
        "warn",
      );
    case "table":
      for (const _roll of range(1, Math.min(MOST_REPEATS, howMany(scene, "Rolls", outcome.amount))))
        playTable(scene, outcome.ref);
  }
}

/** Reads an outcome out if it names something that is missing, and says whether it did. */
function readOutIfMissing(scene: Roller, outcome: Outcome, carried: Partial<Library> = {}): boolean {
  const reference = referenceIn(outcome);
  if (!reference || holds(scene.library, reference) || holds(carried, reference)) return false;
  scene.note(`${describeOutcome(outcome, scene.library)}. ${sayMissing(reference)} Play it by hand.`, "warn");
  return true;
}

/** Why an outcome cannot work on this character, if there is a reason. */
function barTo(scene: Scene, outcome: Outcome): string | undefined {
  if (outcome.kind === "condition") return mealBar(scene, outcome.ref);
  const cures = outcome.kind === "lose" && outcome.pool === "points";
  return cures && isTerminal(scene.character) ? "A Terminal case is past any cure." : undefined;
}

/** For something that the player chooses to take, before any of its dice. */
export function refuseIfBarred(scene: Scene, outcomes: readonly Outcome[]): void {
  for (const bar of new Set(outcomes.flatMap((each) => barTo(scene, each) ?? []))) scene.refuse(bar);
}

/**
 * `dose` is the share that works of something the player chose to take, past `refuseIfBarred`: it scales amounts
 * and durations. Anything else has already happened, so a bar is only a note.
 */
export function applyOutcomes(scene: Scene, outcomes: readonly Outcome[], dose?: number): void {
  const chosen = dose !== undefined;
  let last: { save: string; avoided: boolean } | undefined;
  for (const outcome of outcomes) {
    const { unless } = outcome;
    if (outcome.kind === "gain" && !isTracked(scene, outcome.pool)) continue;
    if (outcome.kind === "mutation" && outcome.ref && !isTracked(scene, "level")) continue;
    if (readOutIfMissing(scene, outcome, scene.character.content)) continue;
    const save = JSON.stringify(unless);
    if (unless && last?.save !== save) last = { save, avoided: resists(scene, unless) };
    if (unless && last?.avoided) continue;
    const bar = chosen ? undefined : barTo(scene, outcome);
    if (bar) scene.note(bar, "warn");
    else apply(scene, outcome, dose ?? 1);
  }
}

const NO_ROW: Row = { from: 0, to: 0, name: "The Referee's choice", text: "", outcomes: [] };

/** A character may carry its own copy of the other kinds. */
const NEVER_CARRIED: readonly Outcome["kind"][] = ["item", "creature", "table"];

/**
 * Rolls and reads out a row, and applies nothing. A Hero Point rerolls it, and the player picks which stands.
 * An item, creature or table that is missing is read out too, and left off the row.
 */
export function rollTable(scene: Roller, id: string, label?: string): Row {
  const table = byId(scene.library.tables, id);
  if (!table?.rows.length) {
    const fault = table ? `The table “${table.name}” has no rows.` : sayMissing({ kind: "tables", ref: id });
    scene.note(`${fault} Play it by hand.`, "warn");
    return NO_ROW;
  }
  const rowAt = (total: number): Row => rowFor(table, total) ?? NO_ROW;
  const say = (total: number): string => rowAt(total).name;
  const row = rowAt(scene.roll({ label: label ?? table.name, dice: diceOf(table.dice), better: "pick", say }));
  if (row.text) scene.note(`${row.name}: ${row.text}`, "warn");
  const outcomes = row.outcomes.filter((each) => !(NEVER_CARRIED.includes(each.kind) && readOutIfMissing(scene, each)));
  return { ...row, outcomes };
}

export function playTable(scene: Scene, id: string): void {
  applyOutcomes(scene, rollTable(scene, id).outcomes);
}

const MOST_TRIES = 30;

/** Rolls until the row names something that is not held. Returns false if it never does. */
export function playTableForNew(scene: Scene, id: string, held: readonly { ref: string }[]): boolean {
  const rows = byId(scene.library.tables, id)?.rows ?? [];
  if (rows.length > 0 && rows.every((row) => isHeld(row, held))) return false;
  for (const _try of range(1, MOST_TRIES)) {
    const row = rollTable(scene, id);
    if (row === NO_ROW) return false;
    if (isHeld(row, held)) continue;
    applyOutcomes(scene, row.outcomes);
    return true;
  }
  return false;
}
