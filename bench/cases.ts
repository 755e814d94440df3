import { mara } from "../e2e/support/app.ts";

const sword = { name: "Sword", equipped: true, weapon: { damage: "3D", type: "slashing" } };
const hero = { id: "hero", lifeblood: { current: 9000, max: 9000 }, items: [...mara().items, sword] };
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const backupOf = (characters) => ({ format: "quantum-sheet/backup", version: 1, characters });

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

/** In the big case all 200 items and all 20,000 entries belong to the character who is being played. */
export const CASES = {
  small: backupOf([{ character: mara(hero) }]),
  big: backupOf([
    {
      character: mara({ ...hero, items: [...hero.items, ...many(200 - hero.items.length, trinket)] }),
      journal: many(20_000, entry),
    },
    ...many(99, (index) => ({ character: mara({ id: `extra-${index}`, name: `Extra ${index}` }) })),
  ]),
};
