import { read } from "@quantum-sheet/rules/base";
import { Condition, Gear, Mutation, Species, Spell, StatBlock, Trait } from "@quantum-sheet/rules/model";
import * as v from "valibot";
import { newId } from "../../play/roster.ts";

/** The name of the draft. Those of the forms inside it begin the same way. */
export const HOMEBREW = "homebrew";

const packId = v.optional(v.string());

/** An entry in the form, and the pack that it came from. */
export const Draft = v.variant("kind", [
  v.object({ kind: v.literal("traits"), entry: Trait, packId }),
  v.object({ kind: v.literal("species"), entry: Species, packId }),
  v.object({ kind: v.literal("spells"), entry: Spell, packId }),
  v.object({ kind: v.literal("mutations"), entry: Mutation, packId }),
  v.object({ kind: v.literal("conditions"), entry: Condition, packId }),
  v.object({ kind: v.literal("creatures"), entry: StatBlock, packId }),
  v.object({ kind: v.literal("items"), entry: Gear, packId }),
]);
export type Draft = v.InferOutput<typeof Draft>;

export const NEW_CREATURE = {
  kind: "creatures",
  noun: "creature",
  start: { endurance: 7, lifeblood: 14, skills: { combat: 1 } },
} as const;

export const MAKEABLE: { kind: Draft["kind"]; noun: string; start?: object }[] = [
  { kind: "traits", noun: "trait" },
  { kind: "species", noun: "species" },
  { kind: "spells", noun: "spell", start: { target: 8 } },
  { kind: "mutations", noun: "mutation" },
  { kind: "conditions", noun: "condition" },
  { kind: "items", noun: "item" },
  NEW_CREATURE,
];

export function blankDraft({ kind, noun, start }: (typeof MAKEABLE)[number]): Draft {
  return read(Draft, { kind, entry: { id: newId(), name: `New ${noun}`, ...start } });
}
