import type { TableInput } from "../../../../../model/table.ts";
import { encounters } from "../../../../shorthand/encounters.ts";
import { ROBOTS } from "../../referee/robots.ts";
import { CREATURES } from "./creatures.ts";

const FOES = [...CREATURES, ...ROBOTS];

export const ENCOUNTERS: TableInput[] = [
  encounters("plains", "Open steppe", FOES, [
    ["charter-marine", "d3+1", "A drop pod splits open on the horizon."],
    ["drift-bell", "1D", "They blow in low, combing the moss."],
    ["stranded-colonist", "1D", "They have laid out HELP in solar panels."],
    ["tripod-courser", "d3+1", "Tracks in threes circle your landing site."],
    ["claim-jumper", "d3", "Moving somebody's boundary beacons."],
    ["agribot", "1", "It has classed you as a weed."],
    ["ore-grinder", "1", "A furrow ten metres wide is getting longer."],
  ]),
  encounters("urban", "Port or station", FOES, [
    ["charter-marine", "d3+1", "The bulkheads close. This deck is being repossessed."],
    ["wreck-pirate", "d2", "On shore leave, and asking about your cargo."],
    ["picket-drone", "d3", "Your docking permit has expired."],
    ["stranded-colonist", "1D", "Camped at the gate with worthless tickets."],
    ["claim-jumper", "d3", "Selling the same asteroid to every table."],
    ["debt-hunter", "1", "Someone checks your face against a list."],
    ["security-droid", "d3", "Customs would like a word."],
  ]),
  encounters("hills", "Crater highlands", FOES, [
    ["ore-grinder", "1", "The seismograph runs off its scale."],
    ["walking-suit", "1", "A miner climbs past, with frost inside the visor."],
    ["claim-jumper", "d3", "A warning shot chips the rock."],
    ["prism-crab", "d3", "The crystal outcrop has moved since noon."],
    ["tripod-courser", "d3+1", "They vault down the crater wall."],
    ["heat-thief", "1", "One shadow points towards the sun."],
    ["beacon-mantis", "1", "A mayday comes from a ledge where no ship could land."],
  ]),
  encounters("desert", "Dust sea", FOES, [
    ["ore-grinder", "1", "The dust drains away in a perfect circle."],
    ["wreck-pirate", "d2", "Stripping a lander while its crew watches."],
    ["hull-tick", "1D", "They swarm out of a fallen booster."],
    ["prism-crab", "d3", "A row of lights flashes along the dune."],
    ["picket-drone", "d3", "A buried fence wakes up."],
    ["stranded-colonist", "1D", "Hauling a dead water plant on a sledge."],
    ["debt-hunter", "d3", "Their skimmer has matched your course since dawn."],
  ]),
  encounters("swamp", "Brine flats", FOES, [
    ["beacon-mantis", "d2+1", "Several lifeboats are calling, in the same voice."],
    ["heat-thief", "1", "A ring of ice drifts against the current."],
    ["drift-bell", "1D", "They rise from the shallows at dusk."],
    ["arc-eel", "d3", "Blue flickers race under the crust."],
    ["stranded-colonist", "1D", "Their habitat sinks a little every day."],
    ["claim-jumper", "d3", "Pumping lithium, without lights."],
    ["wreck-pirate", "1D", "A ship lies hidden under nets of weed."],
  ]),
  encounters("forest", "Alien jungle", FOES, [
    ["charter-marine", "d3+1", "Burning a specimen site, and all who saw it."],
    ["walking-suit", "1", "Overgrown, and still taking samples."],
    ["drift-bell", "1D", "The hanging vines are not attached to the trees."],
    ["tripod-courser", "d3+1", "Clicks pass from one side of the trail to the other."],
    ["stranded-colonist", "1D", "The second generation of a six-week survey."],
    ["arc-eel", "d3", "They drop from pools in the canopy."],
    ["beacon-mantis", "1", "Your own call sign comes from the thicket."],
  ]),
  encounters("underground", "Derelicts and mines", FOES, [
    ["warbot", "1", "The cargo was listed as farm machinery."],
    ["heat-thief", "1", "The corridor gets colder behind you."],
    ["walking-suit", "d2", "Magnetic boots tramp along the ceiling."],
    ["hull-tick", "1D", "The bulkhead is as thin as foil, and ticking."],
    ["picket-drone", "d3", "Emergency power returns, and so does security."],
    ["wreck-pirate", "d2", "Sparks outline a new door."],
    ["beacon-mantis", "1", "The signal that brought you is in the next room."],
  ]),
];
