import type { OutcomeInput, Save } from "../../../../model/outcome.ts";
import type { StatBlockInput } from "../../../../model/world-entries.ts";
import { physical } from "../../../shorthand/effects.ts";

type Attack = NonNullable<StatBlockInput["attacks"]>[number];

export function melee(name: string, damage: string, type?: Attack["type"]): Attack {
  return type ? { name, damage, type } : { name, damage };
}

export function ranged(name: string, damage: string, type?: Attack["type"]): Attack {
  return { ...melee(name, damage, type), ranged: true };
}

export function bringing(attack: Attack, ...onHit: OutcomeInput[]): Attack {
  return { ...attack, onHit };
}

export function inflicts(ref: string, unless?: Save): OutcomeInput {
  return { kind: "condition", ref, ...(unless && { unless }) };
}

export const VENOM = inflicts("envenomed", { ...physical(6), tags: ["poison"] });

export const POSSESSES = inflicts("possessed", { skill: "knowledge", target: 8, tags: ["mind"] });

export const POSSESSION: Attack = { name: "Possession", sure: true, onHit: [POSSESSES] };
