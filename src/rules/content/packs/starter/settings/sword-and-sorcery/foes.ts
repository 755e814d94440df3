import { SPECIALS } from "../../../../../model/specials.ts";
import type { StatBlockInput } from "../../../../../model/world-entries.ts";
import { dm, physical } from "../../../../shorthand/effects.ts";
import { suiting } from "../../../../shorthand/eras.ts";
import { bringing, inflicts, melee, ranged } from "../../../srd/bestiary/attacks.ts";

export const FOES = suiting<StatBlockInput>(
  ["sword-and-sorcery"],
  [
    {
      id: "worm-cultist",
      name: "Worm Cultist",
      group: "npc",
      text: "Shaven, smiling and eager to die. Immune to fear.",
      endurance: 5,
      lifeblood: 10,
      skills: { combat: 0, stealth: 1 },
      attacks: [melee("Dagger", "2D", "piercing")],
      effects: [{ kind: "immune", title: "Zeal", to: ["fear"] }],
      gear: ["dagger", "candles"],
      money: 3,
    },
    {
      id: "worm-priest",
      name: "Priest of the Worm",
      group: "npc",
      text: "Something moves behind the mask. Those who see it throw Knowledge 6+ or flee.",
      spells: "2",
      endurance: 8,
      lifeblood: 16,
      armor: 1,
      skills: { combat: 1, sorcery: 2, knowledge: 2, social: 1 },
      attacks: [melee("Mace", "3D", "crushing")],
      effects: [SPECIALS.fear],
      gear: ["mace", "grave-salt"],
      money: 40,
    },
    {
      id: "gallows-brigand",
      name: "Gallows Brigand",
      group: "npc",
      text: "Branded, starved and past pardon. Has +1 to hit from ambush.",
      endurance: 5,
      lifeblood: 12,
      armor: 1,
      skills: { combat: 0, stealth: 1 },
      attacks: [melee("Axe", "2D", "slashing"), ranged("Sling", "1D", "crushing")],
      effects: [dm(1, ["attack"], "From ambush")],
      gear: ["axe", "sling"],
      money: 4,
    },
    {
      id: "pit-slaver",
      name: "Pit Slaver",
      group: "npc",
      text: "Prices you at a glance. Whoever the whip hits throws Physical 6+ or is off balance.",
      endurance: 8,
      lifeblood: 14,
      armor: 2,
      skills: { combat: 1, physical: 1, social: 1 },
      attacks: [
        bringing(melee("Whip", "1D", "slashing"), inflicts("off-balance", physical(6))),
        melee("Club", "2D", "crushing"),
      ],
      gear: ["whip", "club", "manacles", "light-armor"],
      money: 15,
    },
  ],
);
