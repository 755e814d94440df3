import { DEADLY_LEVEL } from "../character/character.ts";
import { GAUGES, shift } from "../character/gauges.ts";
import { dropWhere } from "../character/hold.ts";
import { survivalOr } from "../character/settings.ts";
import { skillName } from "../character/skills.ts";
import { suffer } from "../combat/damage.ts";
import { afflict, cure } from "../conditions/conditions.ts";
import { gainLevel, gainMutation, rollMutation, unsettleMutations } from "../contamination/mutations.ts";
import { isTerminal } from "../contamination/tracks.ts";
import { byId } from "../content/library.ts";
import { type Row, rowFor } from "../content/table.ts";
import { diceOf } from "../dice/notation.ts";
import { itemFrom, stow } from "../inventory/procedures.ts";
import { clamp, range } from "../numbers.ts";
import { sayWith } from "../procedure/dice-steps.ts";
import { type Roller, RuleError, type Scene, type ThrowCall } from "../procedure/scene.ts";
import { learn } from "../sorcery/learning.ts";
import { heal, tire } from "../survival/rest.ts";
import type { Outcome, Save } from "./outcome.ts";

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
  if (pool === "points" && !gain && isTerminal(scene.character)) scene.refuse("A Terminal case is past any cure.");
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
  if (!gear) return scene.note(`No pack here has the item "${ref}". Add it by hand.`, "warn");
  const quantity = amount ? howMany(scene, gear.name, amount) : gear.quantity;
  stow(scene.character, scene.library, { ...itemFrom(gear), quantity }, scene.newId());
}

function apply(scene: Scene, outcome: Outcome, share: number): void {
  const { character, library } = scene;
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

/** `share` scales amounts and durations, for medicine that only half works. */
export function applyOutcomes(scene: Scene, outcomes: readonly Outcome[], share = 1): void {
  let last: { save: string; avoided: boolean } | undefined;
  for (const outcome of outcomes) {
    const { unless } = outcome;
    if (outcome.kind === "gain" && !isTracked(scene, outcome.pool)) continue;
    const save = JSON.stringify(unless);
    if (unless && last?.save !== save) last = { save, avoided: resists(scene, unless) };
    if (!unless || !last?.avoided) apply(scene, outcome, share);
  }
}

/** Rolls and reads out a row, and applies nothing. A Hero Point rerolls it, and the player picks which stands. */
export function rollTable(scene: Roller, id: string, label?: string): Row {
  const table = byId(scene.library.tables, id);
  if (!table) throw new RuleError(`No pack that is switched on has the table "${id}".`);
  const say = (total: number): string => rowFor(table, total)?.name ?? "";
  const row = rowFor(table, scene.roll({ label: label ?? table.name, dice: diceOf(table.dice), better: "pick", say }));
  if (!row) throw new RuleError(`The table "${table.name}" has no rows.`);
  if (row.text) scene.note(`${row.name}: ${row.text}`, "warn");
  return row;
}

export function playTable(scene: Scene, id: string): void {
  applyOutcomes(scene, rollTable(scene, id).outcomes);
}

const MOST_TRIES = 30;

/** Rolls until the row names something that is not held. Returns false if it never does. */
export function playTableForNew(scene: Scene, id: string, held: readonly { ref: string }[]): boolean {
  const isHeld = ({ outcomes }: Row): boolean =>
    outcomes.some((outcome) => held.some(({ ref }) => ref === outcome.ref));
  if (byId(scene.library.tables, id)?.rows.every(isHeld)) return false;
  for (const _try of range(1, MOST_TRIES)) {
    const row = rollTable(scene, id);
    if (isHeld(row)) continue;
    applyOutcomes(scene, row.outcomes);
    return true;
  }
  return false;
}
