import { capital } from "@quantum-sheet/rules/base";
import type { Character, Weapon } from "@quantum-sheet/rules/model";
import { describeHit } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";

/** A line on how an attack hits, and what a hit brings. Its tags stand beside its dice. */
export function HitWords({ weapon, copies }: { weapon: Weapon; copies: Character["content"] }): ReactNode {
  return <span className="block">{capital(describeHit({ ...weapon, tags: [] }, copies).join(" · "))}</span>;
}
