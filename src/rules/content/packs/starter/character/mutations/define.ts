import type { EffectInput } from "../../../../../model/effect.ts";
import type { Mutation } from "../../../../../model/entries.ts";
import type { OutcomeInput, Smiting } from "../../../../../model/outcome.ts";
import type { Part } from "../../../../../model/pack.ts";
import { tableOf } from "../../../../shorthand/rows.ts";

type Written = NonNullable<Part["mutations"]>[number];

export function mutation(id: string, name: string, text: string, ...effects: EffectInput[]): Written {
  return { id, name, text, effects };
}

export function disfiguring(id: string, name: string, text: string, ...effects: EffectInput[]): Written {
  return { ...mutation(id, name, text, ...effects), disfiguring: true };
}

export function psionic(id: string, name: string, text: string, ...outcomes: OutcomeInput[]): Written {
  return mutation(id, name, text, { kind: "ability", label: name, psionic: true, outcomes });
}

/** A power against one foe, who resists it as any unwilling target does. */
export function psionicAttack(id: string, name: string, text: string, atFoe: Smiting = {}): Written {
  const unless = { skill: "knowledge", target: 8, tags: ["psionic"] };
  return mutation(id, name, text, { kind: "ability", label: name, psionic: true, atFoe: { ...atFoe, unless } });
}

/** Eleven mutations, in the order of 2 to 12 on 2D, and the table that rolls them. */
export function mutationTable(grade: Mutation["grade"], nature: Mutation["nature"], written: Written[]): Part {
  const name = `Mutations: ${grade}, ${nature}`;
  return {
    mutations: written.map((each) => ({ ...each, grade, nature })),
    tables: [tableOf({ id: `mutations-${grade}-${nature}`, name, dice: "2D" }, "mutation", written)],
  };
}
