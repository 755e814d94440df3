import type { PresetId } from "../../../../model/settings.ts";
import type { Setting } from "../../../shorthand/setting.ts";
import { OUTBREAK } from "./outbreak/index.ts";
import { SCIENCE_FANTASY } from "./science-fantasy/index.ts";
import { SPACE } from "./space/index.ts";
import { SWORD_AND_SORCERY } from "./sword-and-sorcery/index.ts";
import { WASTELAND } from "./wasteland/index.ts";

export const SETTINGS: Record<PresetId, Setting> = {
  wasteland: WASTELAND,
  "science-fantasy": SCIENCE_FANTASY,
  "sword-and-sorcery": SWORD_AND_SORCERY,
  outbreak: OUTBREAK,
  space: SPACE,
};
