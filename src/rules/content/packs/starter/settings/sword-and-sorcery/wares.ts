import { add, advantage, cure, dm, heal } from "../../../../shorthand/effects.ts";
import { SORCERY, suiting } from "../../../../shorthand/eras.ts";
import { lasting, type Ware } from "../../road/wares.ts";

function dose(id: string, name: string, price: number, text: string, does: Partial<Ware>): Ware {
  return { id, name, price, text, group: "medicine", slots: 0, tags: ["consumable"], ...does };
}

function charm(id: string, name: string, price: number, text: string, ...effects: Ware["effects"] & object): Ware {
  return { id, name, price, text, effects, group: "magic", slots: 0, enchanted: true };
}

/** Six of each, in the order of their tables. */
export const DOSES = suiting(SORCERY, [
  dose("reavers-wine", "Reaver's wine", 8, "Black and sour. It restores 1D Endurance.", {
    use: [heal("endurance", "1D")],
  }),
  dose("maggot-poultice", "Maggot poultice", 30, "Do not look. It restores 1D Lifeblood.", {
    use: [heal("lifeblood", "1D")],
  }),
  dose("grave-salt", "Grave salt", 15, "A pinch ends fear, and being Haunted.", {
    use: [cure("afraid"), cure("haunted")],
  }),
  dose("serpent-stone", "Serpent stone", 40, "It draws out poison and venom, then cracks.", {
    use: [cure("poisoned"), cure("envenomed")],
  }),
  dose("ash-lotus", "Ash lotus", 45, "For an hour, +1 on Sorcery throws and −1 on Physical.", {
    boon: lasting(1, "hours", dm(1, ["sorcery"]), dm(-1, ["physical"])),
  }),
  dose("red-war-paint", "Red war paint", 25, "For 10 minutes, +2 damage in melee.", {
    boon: lasting(1, "turns", { kind: "damage", value: 2, on: ["melee"] }),
  }),
]);

export const CHARMS = suiting(SORCERY, [
  charm("hanged-mans-thumb", "Hanged man's thumb", 240, "It twitches first: +1 on Initiative.", dm(1, ["initiative"])),
  charm("jade-toad", "Jade toad", 200, "It sweats for you: Advantage against poison.", advantage(["poison"])),
  charm("leper-kings-ring", "Leper king's ring", 180, "Advantage against disease.", advantage(["disease"])),
  charm("nail-of-the-north", "Nail of the north", 150, "It points home: +1 to find the way.", dm(1, ["navigate"])),
  charm("ghouls-eye", "Ghoul's eye", 400, "The penalty for poor light is 1 less.", { kind: "sight", value: 1 }),
  charm("slave-gods-shackle", "Slave god's shackle", 250, "You can carry 2 more items.", add("capacity", 2)),
]);

/** Repairs take spare parts, and no market here has a machine's. */
export const RIVETS: Ware = {
  id: "rivets",
  name: "Rivets and straps",
  text: "Spare parts for repairs.",
  countsAs: "mechanical-parts",
  group: "gear",
  bundle: 10,
  quantity: 10,
  price: 10,
  tags: ["par"],
  presets: ["sword-and-sorcery"],
};
