import * as v from "valibot";
import { flag, key } from "../../base/fields.ts";
import { LIMITS } from "../../base/limits.ts";
import { byId, dropWhere } from "../../base/lists.ts";
import { dice, diceOf } from "../../base/notation.ts";
import { clamp } from "../../base/numbers.ts";
import { found } from "../../base/rule-error.ts";
import { formatRounds, ROUNDS } from "../../base/time.ts";
import { resists } from "../../core/outcomes.ts";
import { procedure, type Scene } from "../../engine/scene.ts";
import type { Condition } from "../../model/entries.ts";
import type { Duration } from "../../model/outcome.ts";
import { lookUp } from "../../rule-texts/packs.ts";
import { adopt } from "../../sheet/adopt.ts";

/** A condition that is already held is renewed, never doubled. */
export function gainCondition(scene: Scene, ref: string, rounds?: number): void {
  const { character } = scene;
  const { uses, disease } = adopt(character, scene.library, "conditions", ref);
  const held = character.conditions.find((each) => each.ref === ref);
  const fresh = {
    ...(uses && { uses: uses.times }),
    ...(disease?.recovery && { days: 0, counting: !disease.recovery.waits }),
  };
  if (!held) character.conditions.push({ id: scene.newId(), ref, detail: "", ...fresh, ...(rounds ? { rounds } : {}) });
  else {
    Object.assign(held, fresh);
    if (!rounds) delete held.rounds;
    else if (held.rounds) held.rounds = Math.max(held.rounds, rounds);
  }
}

/** In rounds. Undefined for a condition with no set time. */
export function rollDuration(scene: Scene, entry: Condition, duration = entry.lasts, share = 1): number | undefined {
  if (!duration) return undefined;
  const inRounds = (amount: number): number =>
    clamp(Math.floor(amount * share * ROUNDS[duration.unit]), 1, LIMITS.number);
  const amount = scene.roll({
    label: `${entry.name} for`,
    dice: diceOf(duration.amount),
    better: entry.tone === "good" ? "high" : "low",
    say: (rolled) => formatRounds(inRounds(rolled)),
  });
  return inRounds(amount);
}

/** Why there is no room for this condition, if it is one special meal too many. */
export function mealBar(scene: Scene, ref: string): string | undefined {
  const entry = lookUp(scene.character.content, "conditions", ref) ?? byId(scene.library.conditions, ref);
  if (!entry?.meal) return undefined;
  const { statuses, vigor } = scene.sheet();
  if (statuses.filter((status) => status.entry.meal && status.entry.id !== ref).length < vigor) return undefined;
  return `Vigor ${vigor} allows ${vigor} special ${vigor === 1 ? "meal" : "meals"} at a time. Wait for one to wear off.`;
}

/** Gives a condition for as long as `lasts` says, or else as its entry says. */
export function afflict(scene: Scene, ref: string, lasts?: Duration, share = 1): void {
  const entry = adopt(scene.character, scene.library, "conditions", ref);
  gainCondition(scene, ref, rollDuration(scene, entry, lasts, share));
}

/** `disease` stands for every disease that is not stubborn. */
export function cure({ character }: Scene, ref: string): void {
  dropWhere(character.conditions, (held) => {
    const disease = lookUp(character.content, "conditions", held.ref)?.disease;
    return ref === "disease" ? disease !== undefined && !disease.stubborn : held.ref === ref;
  });
}

export function canBeAvoided({ resist, disease }: Condition): boolean {
  return resist !== undefined || disease?.caughtOn !== undefined;
}

/** Throws to avoid a condition, and gives it on a failure. */
export function exposeTo(scene: Scene, entry: Condition): void {
  const caughtOn = entry.disease?.caughtOn;
  const say = (face: number): string => (face <= (caughtOn ?? 0) ? "caught" : "spared");
  const avoided = entry.resist
    ? resists(scene, entry.resist, entry.name)
    : caughtOn !== undefined && scene.roll({ label: entry.name, dice: dice(1), better: "high", say }) > caughtOn;
  if (!avoided) afflict(scene, entry.id);
}

export const addCondition = procedure(
  "add-condition",
  v.object({ ref: key, resist: flag() }),
  (scene, { ref, resist }) => {
    const entry = found(byId(scene.library.conditions, ref), "condition");
    scene.title(entry.name);
    const bar = mealBar(scene, ref);
    if (bar) scene.refuse(bar);
    if (resist) exposeTo(scene, entry);
    else afflict(scene, ref);
  },
);

/** Starts or stops the count of days toward a cure. Either way it begins again from 0. */
export const countRecovery = procedure(
  "count-recovery",
  v.object({ id: v.string(), counting: v.boolean() }),
  (scene, { id, counting }) => {
    scene.title(counting ? "Begin a cure" : "Break off a cure");
    Object.assign(found(byId(scene.character.conditions, id), "condition"), { counting, days: 0 });
  },
);
