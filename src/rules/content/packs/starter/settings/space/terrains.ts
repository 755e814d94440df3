import { reworded } from "../../../../shorthand/setting.ts";
import { TRAVEL } from "../../road/travel.ts";

export const TERRAINS = reworded(TRAVEL.terrains, {
  plains: ["Open steppe", "Flat land under two moons, surveyed only from orbit."],
  urban: ["Port or station", "Stacked modules, with air sold by the hour."],
  hills: ["Crater highlands", "Sharp rims, loose scree and no radio contact."],
  desert: ["Dust sea", "Powder as fine as smoke, which gets into every seal."],
  swamp: ["Brine flats", "Warm, shallow seas, where the tide outruns a rover."],
  forest: ["Alien jungle", "Black fronds as tall as masts. Nothing here has a name."],
});
