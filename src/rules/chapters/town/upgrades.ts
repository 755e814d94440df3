import * as v from "valibot";
import { key, line } from "../../base/fields.ts";
import { byId } from "../../base/lists.ts";
import { found } from "../../base/rule-error.ts";
import { procedure } from "../../engine/procedure.ts";
import type { Character } from "../../model/character.ts";
import { withPenaltiesLifted } from "../../model/corrected.ts";
import { armorWeight, type Item, seenAs } from "../../model/item.ts";
import type { Library } from "../../model/library.ts";
import { gather } from "../../model/stacks.ts";
import type { Upgrade } from "../../model/world-entries.ts";
import { tierIn } from "../../sheet/artisan.ts";
import { itemOf, setApart } from "../inventory/procedures.ts";
import { beginWork, craftsFor, lacksToWork } from "./crafting.ts";

export const UPGRADE_SLOTS = 2;
const MOST_BASIC_XP = 3;
const UPGRADERS = {
  weapon: ["blacksmithing", "gunsmithing", "carpentry"],
  armor: ["blacksmithing", "leatherworking", "tailoring"],
};

export function upgradeKind(item: Item): Upgrade["fits"] | undefined {
  return item.weapon ? "weapon" : item.protection === undefined ? undefined : "armor";
}

function tagsOf(item: Item): string[] {
  const { weapon } = item;
  if (!weapon) return [...item.tags, `${armorWeight(item)}-armor`];
  return [...item.tags, weapon.range ? "ranged" : "melee", ...(weapon.type === "crushing" ? ["blunt"] : [])];
}

export function suits(item: Item, { fits, needs, bars }: Upgrade): boolean {
  const tags = tagsOf(item);
  const has = (wanted: string[]): boolean => wanted.some((tag) => tags.includes(tag));
  return upgradeKind(item) === fits && (needs.length === 0 || has(needs)) && !has(bars);
}

function upgraders(item: Item, { fits }: Upgrade): string[] {
  const crafts = craftsFor(item).filter((craft) => UPGRADERS[fits].includes(craft));
  return crafts.length > 0 ? crafts : UPGRADERS[fits];
}

export function lacksToUpgrade(character: Character, library: Library, item: Item, upgrade: Upgrade): string[] {
  const full = !upgrade.free && item.upgrades.filter(({ free }) => !free).length >= UPGRADE_SLOTS;
  return [
    ...(item.quantity === 0 ? ["You have none left."] : item.unidentified ? ["It must be identified first."] : []),
    ...(suits(item, upgrade) ? [] : ["This upgrade does not suit it."]),
    ...(item.upgrades.some(({ ref }) => ref === upgrade.id)
      ? ["It has this upgrade already."]
      : full
        ? ["It has no free upgrade slot."]
        : []),
    ...lacksToWork(character, library, upgraders(item, upgrade), upgrade.xp > MOST_BASIC_XP ? 2 : 1, upgrade.xp),
  ];
}

export const installUpgrade = procedure(
  "install-upgrade",
  v.object({ id: v.string(), ref: key, detail: v.optional(line, "") }),
  (scene, { id, ref, detail }) => {
    const { character, library } = scene;
    const item = itemOf(scene, id);
    const upgrade = found(byId(library.upgrades, ref), "upgrade");
    scene.title(`${upgrade.name}, on ${seenAs(item).name}`);
    beginWork(scene, lacksToUpgrade(character, library, item, upgrade), upgrade.xp);
    setApart(scene, item, 1);

    const advanced = upgraders(item, upgrade).some((craft) => tierIn(character, craft) === 2);
    const premium = upgrade.premium?.[advanced ? "advanced" : "basic"] ?? 0;
    item.upgrades.push({
      ref,
      premium,
      free: upgrade.free,
      name: detail ? `${upgrade.name} (${detail})` : upgrade.name,
    });
    item.tags.push(...upgrade.tags);
    item.effects = withPenaltiesLifted(item.effects, upgrade);
    for (const effect of upgrade.effects) {
      item.effects.push(
        "on" in effect && typeof effect.when === "string"
          ? { ...effect, when: effect.when.replace("{}", () => detail || "its bane") }
          : effect,
      );
    }
    const more = Object.entries(upgrade.magazine ?? {}).find(([tag]) => item.tags.includes(tag))?.[1];
    if (more && item.weapon?.magazine) item.weapon.magazine += more;
    gather(character.items, item);
  },
);
