import type { Part } from "../../../../../model/pack.ts";
import { INFECTS } from "../../../../../model/specials.ts";
import type { StatBlockInput } from "../../../../../model/world-entries.ts";
import { physical } from "../../../../shorthand/effects.ts";
import { encountersIn, meeting } from "../../../../shorthand/encounters.ts";
import { RUINS, suiting } from "../../../../shorthand/eras.ts";
import { bringing, inflicts, melee } from "../../../srd/bestiary/attacks.ts";
import { withParts } from "../../../srd/bestiary/parts.ts";
import { HUMANOIDS } from "../../referee/humanoids.ts";
import { ROBOTS } from "../../referee/robots.ts";
import { WASTELAND_CREATURES } from "../../referee/wasteland-creatures.ts";

const FOES = suiting<StatBlockInput>(RUINS, [
  {
    id: "pale-commuter",
    name: "Pale Commuter",
    group: "humanoid",
    text: "Born on the platform, and still waiting. Sees in the dark. The bite festers.",
    endurance: 5,
    lifeblood: 10,
    skills: { combat: 0, stealth: 2 },
    attacks: [melee("Umbrella", "2D", "piercing"), bringing(melee("Bite", "1D", "piercing"), INFECTS)],
    effects: [{ kind: "sight", value: 2 }],
    money: 2,
  },
  withParts({
    id: "siren-cricket",
    name: "Siren Cricket",
    group: "wasteland",
    text: "As big as a dog. Whoever its shriek hits throws Physical 6+ or is Dazed.",
    endurance: 5,
    lifeblood: 10,
    move: "20 m",
    armor: 2,
    skills: { combat: 1, physical: 1 },
    attacks: [
      melee("Kick", "2D", "slashing"),
      { name: "Shriek", ranged: true, onHit: [inflicts("dazed", physical(6))] },
    ],
  }),
  withParts({
    id: "express-millipede",
    name: "Express Millipede",
    group: "wasteland",
    text: "It fills the tunnel, and keeps to the timetable.",
    endurance: 22,
    lifeblood: 44,
    move: "30 m",
    armor: 6,
    skills: { combat: 1, physical: 4 },
    attacks: [melee("Run down", "4D", "crushing")],
  }),
]);

const meet = meeting([...WASTELAND_CREATURES, ...HUMANOIDS, ...ROBOTS, ...FOES]);

const TUNNELS = encountersIn("underground", "metro and bunkers", [
  meet(2, "express-millipede", "1", "A warm wind, and the rails begin to sing."),
  meet(3, "bunker-warden", "d2", "A blast door opens, for the first time in years."),
  meet(4, "cable-serpent", "1", "One of the ducts is breathing."),
  meet(5, "tunnel-folk", "1D", "They want a toll at the turnstiles."),
  meet(6, "siren-cricket", "d3", "An alarm sounds, and another answers."),
  meet(7, "glow-rat", "1D+1", "There is a light at the end of the tunnel."),
  meet(8, "pale-commuter", "1D", "A queue turns round to look at you."),
  meet(9, "rust-beetle", "d2", "The ladder has been eaten."),
  meet(10, "sump-leech", "d3", "The lower platform is flooded."),
  meet(11, "security-droid", "1", "It would like to see your ticket."),
  meet(12, "warbot", "1", "The bunker's last order still stands."),
]);

export const UNDERGROUND: Part = { creatures: FOES, tables: [{ ...TUNNELS, presets: ["wasteland"] }] };
