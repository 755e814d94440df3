import { current } from "immer";
import * as v from "valibot";
import { type Item, stacksOf, takeFrom } from "../inventory/item.ts";
import { itemOf, partWith } from "../inventory/procedures.ts";
import { sayPlainly } from "../procedure/dice-steps.ts";
import { procedure, type Scene } from "../procedure/scene.ts";
import { partyThrow } from "../road/companions.ts";
import { spendDays } from "../survival/days.ts";
import { plural } from "../words.ts";
import { pay } from "./trade.ts";

export const PARTS = ["mechanical-parts", "electronic-parts"];
export const COMMON_RELIC_VALUE = 250;
export const RESEARCH = { days: 7, price: 100 };

const byItem = v.object({ id: v.string() });

/** Work is done on one piece, so a stack gives up the rest to a new one. */
function oneOf(scene: Scene, id: string): Item {
  const item = itemOf(scene, id);
  if (item.quantity > item.bundle) {
    scene.character.items.push({ ...current(item), id: scene.newId(), quantity: item.quantity - item.bundle });
    item.quantity = item.bundle;
  }
  return item;
}

export function partsToRepair({ price = 0 }: Pick<Item, "price">): number {
  return Math.max(1, Math.floor(price / 10));
}

export function tinkersFee({ price = 0 }: Pick<Item, "price">, job: "repair" | "identify"): number {
  return Math.floor(price / (job === "repair" ? 2 : 4));
}

export function recognises(scene: Scene, name: string): boolean {
  return (
    partyThrow(scene, ["knowledge"], {
      label: `Identify ${name}`,
      target: 6,
      say: sayPlainly("Identified", "A mystery"),
    }).success === true
  );
}

/** A relic takes a throw. A magic item takes a week and reagents too. */
export const identify = procedure("identify", byItem, (scene, { id }) => {
  const item = oneOf(scene, id);
  scene.title(`Identify ${item.name}`);
  if (!item.enchanted) {
    item.unidentified = !recognises(scene, item.name);
    return;
  }
  pay(scene, RESEARCH.price);
  spendDays(scene, RESEARCH.days);
  item.unidentified = !scene.throw({
    label: "A week of research",
    skill: "sorcery",
    target: 6,
    say: sayPlainly("Identified", "A mystery"),
  }).success;
});

export const repairRelic = procedure("repair-relic", byItem, (scene, { id }) => {
  const { items } = scene.character;
  const item = oneOf(scene, id);
  const needed = partsToRepair(item);
  scene.title(`Repair ${item.name}`);
  const had = takeFrom(
    PARTS.flatMap((kind) => stacksOf(items, kind)),
    needed,
  );
  if (had < needed) scene.refuse(`That takes ${plural(needed, "spare part")}, and you carry ${had}.`);
  const { success, natural } = scene.throw({
    label: "A day's work",
    skill: "technical",
    target: 6,
    say: sayPlainly("Repaired", "Parts wasted"),
  });
  item.broken = !success;
  if (natural === 2) {
    partWith(scene, item);
    scene.note(`${item.name} is destroyed.`, "bad");
  }
  spendDays(scene, 1);
});

export const hireTinker = procedure(
  "hire-tinker",
  v.object({ id: v.string(), job: v.picklist(["repair", "identify"]) }),
  (scene, { id, job }) => {
    const item = oneOf(scene, id);
    scene.title(`A tinker ${job === "repair" ? "repairs" : "identifies"} ${item.name}`);
    if (job === "identify" && (item.price ?? 0) > COMMON_RELIC_VALUE)
      scene.refuse("It is too rare for a tinker to know.");
    pay(scene, tinkersFee(item, job));
    item[job === "repair" ? "broken" : "unidentified"] = false;
  },
);
