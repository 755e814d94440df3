import type { TableInput } from "../../../../../model/table.ts";
import { encountersIn, meeting } from "../../../../shorthand/encounters.ts";
import { leadsTo } from "../../../../shorthand/finds.ts";
import { on } from "../../../../shorthand/rows.ts";
import { BESTIARY } from "../../../srd/bestiary.ts";
import { ROBOTS } from "../../referee/robots.ts";
import { WASTELAND_CREATURES } from "../../referee/wasteland-creatures.ts";
import { FOES } from "./foes.ts";

const meet = meeting([...(BESTIARY.creatures ?? []), ...WASTELAND_CREATURES, ...ROBOTS, ...FOES]);

export const ENCOUNTERS: TableInput[] = [
  encountersIn("plains", "plains", [
    meet(2, "fallen-seraph", "1", "A second sun rises, and comes closer."),
    meet([3, 4], "agribot", "1", "It sows salt, as it was last told."),
    meet([5, 6], "prism-hound", "d3", "Rainbows race through the red grass."),
    meet(7, "vat-thrall", "1D", "They bear an empty litter."),
    meet([8, 9], "stilt-runner", "d3", "They stalk among fallen moons."),
    meet([10, 11], "dusk-reveller", "1D", "A picnic, to watch the sun fail."),
    meet(12, "dinosaur-triceratops", "1", "A maker's mark is stamped on its frill."),
  ]),
  encountersIn("urban", "city", [
    meet(2, "invisible-stalker", "1", "Doors slide open for nobody."),
    meet([3, 4], "circuit-magus", "1", "He needs a fresh brain by nightfall."),
    meet([5, 6], "wired-dead", "d3", "They still walk to work."),
    meet(7, "dusk-reveller", "1D", "The masque is short of a victim."),
    meet([8, 9], "glow-rat", "1D+1", "The only lamps left in the avenue."),
    on([10, 11], leadsTo("Robots", "A servant of the ninth empire wakes.", "robot-encounters")),
    meet(12, "cacodemon", "1", "It steps out of a dead screen."),
  ]),
  encountersIn("hills", "hills and mountains", [
    meet(2, "dragon", "1", "It coils around a reactor for warmth."),
    meet([3, 4], "ape-flying", "d2", "They roost on a stair to the stars."),
    meet([5, 6], "crag-ram", "d2", "Grazing on a colossus's brow."),
    meet(7, "vat-thrall", "1D", "Carving the mountain into a face."),
    meet([8, 9], "pylon-vulture", "d2", "It cries in a dead language."),
    meet([10, 11], "brass-oracle", "1", "Pilgrims come down weeping."),
    meet(12, "elemental-earth", "1", "The mine has had enough."),
  ]),
  encountersIn("desert", "desert and badlands", [
    meet(2, "dune-borer", "1", "The old seabed heaves."),
    meet([3, 4], "glass-scorpion", "1", "It nests in a starship's ribs."),
    meet([5, 6], "skeleton", "1D", "A crew in rotted pressure suits."),
    meet(7, "prism-hound", "d3", "The glass dunes chime."),
    meet([8, 9], "hour-moth", "1D", "Your shadow lags behind you."),
    meet([10, 11], "circuit-magus", "1", "She is dowsing for a buried god."),
    meet(12, "fallen-seraph", "1", "The crater spreads six wings."),
  ]),
  encountersIn("swamp", "swamp and water", [
    meet(2, "hydra", "1", "The vat cracked, and it kept growing."),
    meet([3, 4], "lantern-pike", "1", "A window glows in the drowned tower."),
    meet([5, 6], "sump-leech", "d3", "The silver water thickens."),
    meet(7, "lizardfolk-savage", "d3", "The heirs of the earth are impatient."),
    meet([8, 9], "vat-thrall", "1D", "They wade ashore, newly born."),
    meet([10, 11], "wired-dead", "1D", "Red lights blink under the weed."),
    meet(12, "elemental-water", "1", "The last tide comes looking for you."),
  ]),
  encountersIn("forest", "forest and jungle", [
    meet(2, "basilisk", "1", "A sculpture garden with no sculptor."),
    meet([3, 4], "flicker-cat", "1", "It arrives just before it leaps."),
    meet([5, 6], "spore-shambler", "d2", "It wears a scholar's robe."),
    meet(7, "hour-moth", "1D", "The leaves are falling upwards."),
    meet([8, 9], "dusk-reveller", "1D", "A hunt, in want of a quarry."),
    meet([10, 11], "spider-giant", "d3", "The web is copper, and it hums."),
    meet(12, "wraith", "1", "An emperor's recording has turned sour."),
  ]),
  encountersIn("underground", "the vaults", [
    meet(2, "lich", "1", "A frosted casket counts down to one."),
    meet([3, 4], "brass-oracle", "1", "A voice greets you by name."),
    meet([5, 6], "vat-thrall", "1D", "Rows of tanks, some of them open."),
    meet(7, "wired-dead", "d3", "Cables drag along the floor."),
    meet([8, 9], "cockroach-giant", "1D", "They have outlived nine empires."),
    meet([10, 11], "security-droid", "1", "Runes are painted over its badge."),
    meet(12, "black-ooze", "1", "The coolant is awake."),
  ]),
];
