import type { Character } from "../character/character.ts";
import { shift } from "../character/gauges.ts";
import type { Sheet } from "../character/sheet.ts";
import { CRITICAL_MARGIN, type Terms, type Verdict } from "../dice/throw.ts";
import { takeChances } from "../effects/abilities.ts";
import type { Payer } from "../procedure/answers.ts";
import type { Scene } from "../procedure/scene.ts";
import { groupPool, type Ledger } from "./pool.ts";

const BIG_TARGET = 8;

export function earnsGroupPoint({ target = 0, table }: Terms, { success, margin = 0 }: Verdict): boolean {
  return !table && success === true && target >= BIG_TARGET && margin >= CRITICAL_MARGIN;
}

/** Why this character cannot spend a point from that pool, if there is a reason. */
export function heroPointBar(character: Character, sheet: Sheet, ledger: Ledger, payer: Payer): string | undefined {
  if (sheet.locks.heroPoints) return `${sheet.locks.heroPoints} locks your Hero Points, and the group's.`;
  if (payer === "group") return groupPool(ledger).points > 0 ? undefined : "The group pool is empty.";
  return character.heroPoints > 0 ? undefined : "You have no Hero Points left.";
}

export function payHeroPoint(scene: Scene, payer: Payer): void {
  const bar = heroPointBar(scene.character, scene.sheet(), scene.ledger(), payer);
  if (bar) scene.refuse(bar);
  if (payer === "group") scene.movePool({ kind: "spend", amount: -1 });
  else {
    shift(scene.character, "heroPoints", -1);
    takeChances(scene, "hero-point");
  }
}
