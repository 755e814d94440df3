import { diceOf } from "../base/notation.ts";
import { plural } from "../base/words.ts";
import { countDown, refuseIfDying } from "../chapters/survival/rest.ts";
import type { Scene } from "../engine/scene.ts";
import type { Outcome } from "../model/outcome.ts";
import type { Sheet, Status } from "../sheet/sheet.ts";
import { applyOutcomes } from "./outcomes.ts";

/** A toll with no end in sight is played for this long, and the rest is left to the Referee. */
export const MOST_TOLL_ROUNDS = 20;

export type Which = (status: Status) => boolean;

export const ANY: Which = () => true;

export const TIMED: Which = ({ held }) => held?.rounds !== undefined;

/** The conditions, such as Burning, that do something each round. */
export function tollsOn({ statuses, death }: Sheet, which = ANY): Status[] {
  return death ? [] : statuses.filter((status) => status.entry.eachRound.length > 0 && which(status));
}

function needsNoDice(outcome: Outcome): boolean {
  const plain = outcome.kind === "damage" || outcome.kind === "gain" || outcome.kind === "lose";
  return plain && !outcome.unless && diceOf(outcome.amount).count === 0;
}

/** Returns false if it brings a Mortal Wound or death. */
function takeRound(scene: Scene, which: Which): boolean {
  for (const { entry } of tollsOn(scene.sheet(), which)) {
    const had = scene.character.lifeblood.current;
    applyOutcomes(scene, entry.eachRound);
    const { death, mortalThrowDue } = scene.sheet();
    // The throw may have been made on the spot, and a survivor needs a chance of help before the next round.
    if (death || mortalThrowDue || (had > 0 && scene.character.lifeblood.current === 0)) return false;
  }
  return true;
}

export function runTimers({ character }: Scene, rounds: number): void {
  countDown(character.conditions, rounds);
  countDown(character.spent, rounds);
}

/** Plays rounds for as long as something takes a toll, and no more than `most`. */
export function takeTolls(scene: Scene, most: number, which = ANY): { played: number; felled: boolean } {
  const result = { played: 0, felled: false };
  const tolls = tollsOn(scene.sheet(), which);
  if (tolls.length === 0) return result;
  refuseIfDying(scene);
  const names = tolls.map(({ name }) => name).join(" and ");
  const due = Math.min(most, Math.max(...tolls.map(({ held }) => held?.rounds ?? most)));
  const rounds = Math.min(due, MOST_TOLL_ROUNDS);

  function play(): void {
    while (result.played < rounds && !result.felled) {
      result.felled = !takeRound(scene, which);
      result.played += 1;
      runTimers(scene, 1);
    }
    if (most === 1) return;
    const taken = `You go through ${plural(result.played, "round")} of ${names}`;
    if (result.felled) scene.note(`${taken}, and fall. No more time passes.`, "bad");
    else if (due > rounds) scene.note(`${taken}. The Referee says what the rest does.`, "warn");
    else scene.note(`${taken}.`);
  }
  if (tolls.every(({ entry }) => entry.eachRound.every(needsNoDice))) play();
  else scene.uncertain(`First, ${plural(rounds, "round")} of ${names}, which may change all of this`, play);
  return result;
}

/** Lets the tolls that have rounds left run out. Returns whether the character is still standing. */
export function outlastTolls(scene: Scene, which = TIMED): boolean {
  return !takeTolls(scene, Number.POSITIVE_INFINITY, which).felled;
}
