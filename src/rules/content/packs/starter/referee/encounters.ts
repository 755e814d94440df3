import type { TableInput } from "../../../../model/table.ts";
import { meeting } from "../../../shorthand/encounters.ts";
import { type RowText, table } from "../../../shorthand/rows.ts";
import { BESTIARY } from "../../srd/bestiary.ts";
import { HUMANOIDS } from "./humanoids.ts";
import { ROBOTS } from "./robots.ts";
import { WASTELAND_CREATURES } from "./wasteland-creatures.ts";

const meet = meeting([...(BESTIARY.creatures ?? []), ...WASTELAND_CREATURES, ...HUMANOIDS, ...ROBOTS]);

/** A terrain's two tables. `wildlife` leaves the 6 free for the row that leads to `folk`. */
function terrain(id: string, name: string, wildlife: RowText[], folk: RowText[]): TableInput[] {
  const humanoids = `humanoids-${id}`;
  return [
    table({ id: `encounters-${id}`, name: `Encounters: ${name}`, dice: "1D", gives: "creatures" }, [
      ...wildlife,
      [6, "Humanoids", "Someone else is out here.", [{ kind: "table", ref: humanoids }]],
    ]),
    table(
      {
        id: humanoids,
        name: `Humanoids: ${name}`,
        dice: "1D",
        gives: "creatures",
        relics: true,
        text: "On a 6 on 1D, the band has a relic or more besides its usual gear.",
      },
      folk,
    ),
  ];
}

export const ENCOUNTER_TABLES: TableInput[] = [
  ...terrain(
    "urban",
    "city",
    [
      meet(1, "glow-rat", "2D", "A green light pours up the subway steps."),
      meet(2, "rust-beetle", "1D", "Something is chewing the lamp posts."),
      meet(3, "cable-serpent", "d3", "The wires overhead sway, and there is no wind."),
      meet(4, "hermit-hulk", "1", "That van was parked somewhere else a moment ago."),
      [5, "Robots", "Motors whirr around the corner.", [{ kind: "table", ref: "robot-encounters" }]],
    ],
    [
      meet([1, 2], "scrap-picker", "2D", "Lowering a bathtub from a tenth-floor window."),
      meet(3, "tunnel-folk", "2D", "Peering out from under a manhole cover."),
      meet(4, "road-raider", "1D+1", "Taking tolls at a wall of buses."),
      meet(5, "signal-pilgrim", "1D", "Singing to a satellite dish."),
      meet(6, "bunker-warden", "1D", "Counting the ruins for a census."),
    ],
  ),
  ...terrain(
    "plains",
    "plains",
    [
      meet(1, "ash-hound", "1D+1", "Thin trails of smoke close in through the grass."),
      meet(2, "thunder-bison", "2D", "The horizon rumbles under a clear sky."),
      meet(3, "stilt-runner", "1D", "Bald heads rise from the wild wheat and eye your buckles."),
      meet(4, "razor-tumbler", "1D", "The tumbleweeds have changed direction."),
      meet(5, "ant-giant", "1D", "A column marches past, carrying a fence."),
    ],
    [
      meet([1, 2], "caravan-trader", "1D+2", "Wagons in a ring, with the kettle on."),
      meet([3, 4], "road-raider", "2D", "A dust cloud with drums in it."),
      meet(5, "dust-nomad", "2D", "Driving a herd to new grass."),
      meet(6, "signal-pilgrim", "2D", "Walking in file beneath the dead pylons."),
    ],
  ),
  ...terrain(
    "hills",
    "hills and mountains",
    [
      meet(1, "crag-ram", "1D", "Pebbles rattle down from a ledge too thin to stand on."),
      meet(2, "pylon-vulture", "d3", "A voice in the sky offers you low, low prices."),
      meet(3, "wolf-dire", "1D", "One howl ahead, and an answer behind."),
      meet(4, "bat-giant", "1D", "The old road tunnel breathes out."),
      meet(5, "two-headed-grizzly", "1", "Two growls from one cave."),
    ],
    [
      meet([1, 2], "tunnel-folk", "2D", "Shoring up a mine with road signs."),
      meet(3, "slag-giant", "d2", "Sitting in the pass with a riddle ready."),
      meet(4, "bunker-warden", "1D", "Standing guard at a door in the cliff."),
      meet(5, "signal-pilgrim", "1D", "Hauling an aerial to the summit."),
      meet(6, "road-raider", "1D+1", "Waiting above a hairpin bend."),
    ],
  ),
  ...terrain(
    "desert",
    "desert and badlands",
    [
      meet(1, "glass-scorpion", "d3", "A glint on the sand raises its tail."),
      meet(2, "mirage-moth", "2D", "A cool blue pool, just where you hoped for one."),
      meet(3, "giant-gecko", "1D", "Basking on the face of a billboard."),
      meet(4, "razor-tumbler", "1D", "They bounce down the dune in formation."),
      meet(5, "dune-borer", "1", "The sand begins to slide towards one spot."),
    ],
    [
      meet([1, 3], "dust-nomad", "2D", "Camped at a well that is on no map."),
      meet(4, "road-raider", "2D", "Pushing a truck that has run dry."),
      meet(5, "caravan-trader", "1D+2", "Travelling by starlight with barrels of water."),
      meet(6, "scrap-picker", "1D", "Digging out the tail of an airliner."),
    ],
  ),
  ...terrain(
    "swamp",
    "swamp and water",
    [
      meet(1, "sump-leech", "1D+1", "The oily water wrinkles around your boots."),
      meet(2, "toad-giant", "d3", "A mossy boulder blinks."),
      meet(3, "lantern-pike", "1", "A lamp bobs invitingly in the mist."),
      meet(4, "crocodile", "d3", "The stepping stones are in a suspiciously neat row."),
      meet(5, "barge-turtle", "1", "Dry land at last, drifting gently upstream."),
    ],
    [
      meet([1, 3], "mire-folk", "2D", "Poling a village of rafts."),
      meet(4, "lizardfolk-savage", "1D+1", "Only their eyes show above the duckweed."),
      meet(5, "scrap-picker", "1D", "Fishing a drowned town with magnets."),
      meet(6, "caravan-trader", "1D", "Stuck to the axles, and ready to be generous."),
    ],
  ),
  ...terrain(
    "forest",
    "forest and jungle",
    [
      meet(1, "snare-vine", "d3", "A single boot dangles from the branches."),
      meet(2, "spore-shambler", "1D", "The toadstools are following you."),
      meet(3, "spider-giant", "1D", "Grey ropes are strung across the trail."),
      meet(4, "wolf", "1D+1", "Yellow eyes keep pace between the trunks."),
      meet(5, "flicker-cat", "1", "It is on that branch. No, that one."),
    ],
    [
      meet([1, 3], "bark-folk", "2D", "Planting saplings in a motorway."),
      meet(4, "scrap-picker", "1D", "Lost, and arguing over a tourist map."),
      meet(5, "bunker-warden", "1D", "Collecting leaves with very long tongs."),
      meet(6, "slag-giant", "1", "Trying to put a nest back in its tree."),
    ],
  ),
  table({ id: "robot-encounters", name: "Robot encounters", dice: "2D", gives: "creatures" }, [
    meet([2, 3], "police-robot", "d2", "A blue light turns slowly in the dust."),
    meet([4, 5], "industrial-bot", "d2", "Something heavy is reversing."),
    meet([6, 7], "household-droid", "d3", "One doorstep in the street has been swept."),
    meet([8, 9], "agribot", "d3", "Fresh furrows run straight across the road."),
    meet([10, 11], "security-droid", "d3", "A calm voice asks to see your pass."),
    meet(12, "warbot", "1", "A red dot wanders over the wall beside you."),
  ]),
];
