import type { OutcomeInput } from "../../../model/outcome.ts";
import type { GearInput, Part } from "../../../model/pack.ts";

type Recipe = NonNullable<Part["recipes"]>[number];

interface Made {
  item: GearInput;
  recipe: Recipe;
}

function made(item: GearInput, needs: Record<string, number>, recipe: Pick<Recipe, "craft"> & Partial<Recipe>): Made {
  const { id, name, text } = item;
  return {
    item: { group: "crafted", ...item },
    recipe: {
      id,
      name,
      text,
      makes: id,
      needs: Object.entries(needs).map(([ref, quantity]) => ({ ref, quantity })),
      ...recipe,
    },
  };
}

function meal(item: GearInput, use: OutcomeInput[], needs: Record<string, number>, recipe: Partial<Recipe> = {}): Made {
  return made({ bundle: 3, ...item, use: [...use, { kind: "fed" }] }, needs, {
    craft: "cooking",
    takes: { amount: "1", unit: "hours" },
    ...recipe,
  });
}

const AGAINST_POISON = { skill: "physical", target: 6, tags: ["poison"] };

const BATCH = { amount: "3", advancedAmount: "5", oncePerDay: true };

const MADE: Made[] = [
  meal(
    {
      id: "adventurer-ale",
      name: "Adventurer Ale",
      text: "+10 Endurance for an hour, if drunk unhurt and outside a fight",
      tags: ["unhurt-only"],
    },
    [
      { kind: "condition", ref: "meal-ale" },
      { kind: "gain", pool: "endurance", amount: "10" },
    ],
    { "monster-blood": 1, wheat: 1 },
    { amount: "d3" },
  ),
  meal(
    { id: "rejuvenatin-bacon", name: "Rejuvenatin' Bacon", text: "Clears all Strain" },
    [{ kind: "lose", pool: "strain", amount: "3" }],
    { "monster-meat": 1 },
  ),
  meal(
    { id: "monster-steak", name: "Monster Steak", text: "Advantage on three melee attacks within the hour" },
    [{ kind: "condition", ref: "meal-steak" }],
    { "monster-meat": 3 },
  ),
  meal(
    {
      id: "super-crunchy-nachos",
      name: "Super Crunchy Nachos",
      text: "Three barrages of crumbs within the hour, for 1D×5 each",
    },
    [{ kind: "condition", ref: "meal-nachos" }],
    { "monster-carapace": 2, "shredded-cheese": 1 },
    { advanced: true },
  ),
  meal(
    { id: "delectable-sammich", name: "Delectable Sammich", text: "Regain d3 Endurance a round, for an hour" },
    [{ kind: "condition", ref: "meal-sammich" }],
    { "monster-meat": 1, "monster-blood": 1, "monster-carapace": 1, "crispy-lettuce": 1 },
    { advanced: true },
  ),
  meal(
    {
      id: "adventurers-feast",
      name: "Adventurer's Feast",
      text: "A place at the table: d3 crafting XP, once in 30 days. Made with love",
      bundle: 5,
      barredBy: "feasted",
    },
    [
      { kind: "gain", pool: "craftXp", amount: "d3" },
      { kind: "condition", ref: "feasted" },
    ],
    { "monster-meat": 5, "monster-blood": 5, "monster-carapace": 5, salt: 1 },
    { advanced: true, amount: "5" },
  ),
  made(
    {
      id: "explosive-rounds",
      name: "Explosive Rounds",
      text: "1D more to a target that the shot hurts",
      ammo: "rounds",
      bundle: 20,
      effects: [{ kind: "onHit", outcomes: [{ kind: "damage", amount: "1D", ignoreArmor: true, ifHurt: true }] }],
    },
    { "demonic-daffodil": 1 },
    { craft: "gunsmithing", ...BATCH },
  ),
  made(
    {
      id: "poison-arrows",
      name: "Poison Arrows",
      text: "A hurt target that fails Physical 6+ attacks at Disadvantage for 3 rounds",
      ammo: "arrows",
      bundle: 20,
      effects: [
        {
          kind: "onHit",
          outcomes: [{ kind: "condition", ref: "poisoned", ifHurt: true, unless: AGAINST_POISON }],
        },
      ],
    },
    { "monster-venom": 1 },
    { craft: "carpentry", ...BATCH },
  ),
];

export const RECIPES: Part = {
  items: MADE.map(({ item }) => item),
  recipes: MADE.map(({ recipe }) => recipe),
  conditions: [
    {
      id: "poisoned",
      name: "Poisoned",
      tone: "bad",
      text: "Drowsy and bleary: Disadvantage on attacks for 3 rounds. A second dose adds nothing.",
      resist: AGAINST_POISON,
      lasts: { amount: "3", unit: "rounds" },
      once: true,
      effects: [{ kind: "disadvantage", on: ["attack"] }],
    },
  ],
};
