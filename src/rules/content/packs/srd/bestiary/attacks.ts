import type { StatBlockInput } from "../../../../model/world-entries.ts";

type Attack = NonNullable<StatBlockInput["attacks"]>[number];

export function melee(name: string, damage: string, type?: Attack["type"]): Attack {
  return type ? { name, damage, type } : { name, damage };
}

export function ranged(name: string, damage: string, type?: Attack["type"]): Attack {
  return { ...melee(name, damage, type), ranged: true };
}
