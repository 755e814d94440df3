import { reworded } from "../../../../shorthand/setting.ts";
import { TRAVEL } from "../../road/travel.ts";

export const TERRAINS = reworded(TRAVEL.terrains, {
  plains: ["Farmland and highway", "Unharvested fields. Anything can see you for miles."],
  urban: ["Dead city", "Every door is marked with a number of bodies."],
  hills: ["High country", "People fled up here, and brought it with them."],
  desert: ["Dry country", "The cars ran out of fuel here. Their tracks go on by foot."],
  swamp: ["Floodland", "The pumps stopped. Do not look at what you wade through."],
  forest: ["Deep woods", "No birds. Every snapped twig carries."],
});
