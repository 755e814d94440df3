import type { GearInput, Part } from "../../../model/pack.ts";

const HERBS_GROW: GearInput["presets"] = ["wasteland", "science-fantasy", "sword-and-sorcery"];

function herb(id: string, name: string, rarity: "common" | "uncommon" | "rare", text: string): GearInput {
  const price = { common: 2, uncommon: 10, rare: 25 }[rarity];
  return { id, name, text, price, group: "ingredient", slots: 0, tags: ["herb", rarity], presets: HERBS_GROW };
}

function ingredient(id: string, name: string, price: number, slots = 0): GearInput {
  return { id, name, slots, group: "ingredient", bundle: slots ? 3 : 1, price: slots ? price * 3 : price };
}

/** The chapter prices the mask, the pills and the tool kit. The other prices are this app's suggestions. */
const ITEMS: GearInput[] = [
  {
    id: "gas-mask",
    name: "Gas mask",
    price: 100,
    presets: ["wasteland", "science-fantasy", "outbreak"],
    text: "Advantage against Contamination",
    effects: [{ kind: "advantage", on: ["contamination"] }],
  },
  {
    id: "decontamination-pills",
    name: "Decontamination pills",
    quantity: 5,
    bundle: 5,
    slots: 0,
    price: 50,
    presets: ["wasteland", "outbreak"],
    text: "Each removes 1D points",
    use: [{ kind: "lose", pool: "points", amount: "1D" }],
  },
  herb("weird-weed", "Weird Weed", "common", "A brittle tangle that hums at a touch. The base of many brews."),
  herb("bone-blossom", "Bone Blossom", "common", "Ivory petals on a stalk like black glass."),
  herb("cool-cactus", "Cool Cactus", "common", "All ice, spines included. Look for it in snow."),
  herb("tantalizing-tulip", "Tantalizing Tulip", "uncommon", "Whoever holds it blushes and starts on poetry."),
  herb("rambling-rose", "Rambling Rose", "uncommon", "Lovely, awake, and never out of gossip."),
  herb("demonic-daffodil", "Demonic Daffodil", "uncommon", "A warm, glowing bloom with two small horns."),
  herb("miraculous-marigold", "Miraculous Marigold", "rare", "It wears a golden halo, and healers prize it."),
  herb("furious-fungus", "Furious Fungus", "rare", "A mushroom in a temper, good for draughts of strength."),
  herb("jolly-jasmine", "Jolly Jasmine", "rare", "One brush of its leaves sets anybody giggling."),
  ingredient("monster-meat", "Monster Meat", 3, 1),
  ingredient("monster-blood", "Monster Blood", 3, 1),
  ingredient("monster-carapace", "Monster Carapace", 4, 1),
  ingredient("monster-venom", "Monster Venom", 10),
  ingredient("wheat", "Wheat", 1),
  ingredient("shredded-cheese", "Shredded Cheese", 1),
  ingredient("crispy-lettuce", "Crispy Lettuce", 1),
  ingredient("salt", "Salt", 1),
  { id: "herbalist-kit", name: "Herbalist Kit", price: 25, presets: HERBS_GROW, text: "Needed to harvest herbs" },
  { id: "tool-kit", name: "Tool Kit", price: 50, text: "What an Artisan needs to work" },
];

/** None of them is a smith's or a tailor's work. */
export const GOODS: Part = { items: ITEMS.map((gear) => ({ ...gear, anyCraft: false })) };
