import * as v from "valibot";
import { refereeProcedure } from "../../engine/procedure.ts";
import { PRESET_IDS, PRESETS } from "../../model/settings.ts";

export const chooseDeskPreset = refereeProcedure(
  "choose-desk-preset",
  v.object({ preset: v.picklist(PRESET_IDS) }),
  (scene, { preset }) => {
    scene.title(`Setting: ${PRESETS[preset].name}`);
    scene.desk.preset = preset;
  },
);
