import { mara } from "../e2e/support/app.ts";

const sword = { name: "Sword", equipped: true, weapon: { damage: "3D", type: "slashing" } };
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const entry = (index) => ({
  at: 1_700_000_000_000 + index,
  day: 1,
  title: "Survival",
  lines: [
    { text: "Survival · Success by 2", value: "8" },
    { text: "rolled 3, 4 = 7 · needs 6+ · Survival +2 · Minor Wound −1", detail: true },
  ],
});
const trinket = (index) => ({
  name: `Trinket ${index}`,
  quantity: 1 + (index % 3),
  slots: 0,
  text: "Found in the ruins.",
});

const move = (index) => ({
  id: `move-${index}`,
  session: 1 + Math.floor(index / 10),
  kind: index % 10 === 0 ? "start" : index % 2 ? "earn" : "spend",
  amount: index % 10 === 0 ? 4 : index % 2 ? 1 : -1,
  by: "Mara",
});

/** At 1: 40 items, 20 kB of notes, 2,000 journal entries, 200 moves of the group pool, and 10 characters in all. */
export function campaign(size) {
  const kit = [...mara().items, sword];
  const character = mara({
    id: "hero",
    lifeblood: { current: 9000, max: 9000 },
    items: [...kit, ...many(40 * size - kit.length, trinket)],
    notes: many(400 * size, (line) => `Day ${line}: the ferryman still wants his money.`.padEnd(49)).join("\n"),
  });
  const extras = many(10 * size - 1, (index) => ({
    character: mara({ id: `extra-${index}`, name: `Extra ${index}` }),
  }));
  const characters = [{ character, journal: many(2000 * size, entry) }, ...extras];
  return { format: "quantum-sheet/backup", version: 1, characters, groupPool: many(200 * size, move) };
}

export const CASES = { seasoned: campaign(1), tenfold: campaign(10) };
