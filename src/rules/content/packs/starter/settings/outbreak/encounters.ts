import type { TableInput } from "../../../../../model/table.ts";
import { encounters } from "../../../../shorthand/encounters.ts";
import { BESTIARY } from "../../../srd/bestiary.ts";
import { CREATURES } from "./creatures.ts";

const FOES = [...CREATURES, ...(BESTIARY.creatures ?? [])];

export const ENCOUNTERS: TableInput[] = [
  encounters("plains", "Farmland and highway", FOES, [
    ["infected-heap", "1", "The burial trench is empty. A wide smear leads away."],
    ["infected-hound", "1D", "The farm dogs come without barking."],
    ["starving-survivor", "1D", "They hold up a sign: NOT BITTEN."],
    ["infected-straggler", "1D", "Strung out along the road, all walking one way."],
    ["infected-fresh", "d3", "The bus has only just stopped rocking."],
    ["looter", "d3", "Pulling rings off the drivers in a traffic jam."],
    ["infected-bull", "1", "One animal is left standing in the feedlot."],
  ]),
  encounters("urban", "Dead city", FOES, [
    ["infected-heap", "1", "Something fills the hospital lobby to the ceiling."],
    ["infected-trooper", "d3", "The riot line is still facing outwards."],
    ["infected-fresh", "d3", "Bare feet slap down a stairwell."],
    ["infected-straggler", "1D+1", "They turn from the pharmacy shutters, one by one."],
    ["looter", "d3", "Someone is screaming in the flat that they just left."],
    ["infected-pleader", "1", "Behind a door, a woman asks you to take her son."],
    ["cordon-soldier", "1D+1", "A loudspeaker tells you to kneel."],
  ]),
  encounters("hills", "High country", FOES, [
    ["cordon-soldier", "1D+1", "The pass is wired shut, with bodies on both sides."],
    ["man-trapper", "d2", "The cabin has a smokehouse, and a pile of shoes."],
    ["infected-dragger", "1D", "They fell from the road, and are climbing back."],
    ["infected-straggler", "1D", "A line of hikers, still roped together."],
    ["starving-survivor", "1D", "They are burning their tent poles for warmth."],
    ["wolf", "d3", "They have learned to follow people, and wait."],
    ["infected-bull", "1", "A cowbell, coming downhill fast."],
  ]),
  encounters("desert", "Dry country", FOES, [
    ["infected-fresh", "2D+2", "The evacuation camp fell this morning."],
    ["looter", "d3", "They have chained up the only pump."],
    ["infected-hound", "1D", "Ribs show through the holes in their sides."],
    ["infected-husk", "d3+1", "The shapes along the fence lift their heads."],
    ["infected-straggler", "1D", "Sun-blind, and following your footsteps."],
    ["starving-survivor", "1D", "They carry someone who died yesterday."],
    ["cordon-soldier", "d3", "Deserters, who want no witnesses."],
  ]),
  encounters("swamp", "Floodland", FOES, [
    ["infected-heap", "1", "The raft of bodies at the weir unfolds."],
    ["infected-swollen", "d2", "It bumps along the bank, then stands."],
    ["infected-dragger", "1D", "Fingers work through the mud behind you."],
    ["infected-drowned", "d3", "Hair spreads on the water. There are no bubbles."],
    ["starving-survivor", "1D", "Nine days on a roof. There were more of them."],
    ["infected-straggler", "1D", "Wading out in life jackets."],
    ["crocodile", "d2", "It has grown fat this year."],
  ]),
  encounters("forest", "Deep woods", FOES, [
    ["infected-heap", "1", "They were dumped in the ravine. Trees are bending there."],
    ["infected-pleader", "1", "A man calls a child's name, the same way each time."],
    ["infected-hound", "1D", "The search dogs are still searching."],
    ["infected-straggler", "1D", "The tents are zipped shut, and moving."],
    ["infected-fresh", "d3", "They run through the thorns without flinching."],
    ["man-trapper", "d2", "A tin of food sits in the middle of the path."],
    ["bear", "1", "It has a sleeve in its teeth."],
  ]),
  encounters("underground", "Sewers and basements", FOES, [
    ["infected-heap", "1", "The tunnel wall is warm, and has teeth."],
    ["infected-swollen", "d2", "Something is wedged in the pipe, sighing."],
    ["infected-dragger", "1D", "Nails scrape on concrete, low down."],
    ["infected-straggler", "1D", "This shelter was locked from the outside."],
    ["infected-drowned", "d2", "The flooded stair ripples."],
    ["starving-survivor", "1D", "They beg you to put out the light."],
    ["infected-trooper", "1D", "The squad that was sent to clear this place."],
  ]),
];
