import { PRESET_IDS, PRESETS } from "@quantum-sheet/rules/model";
import { SettingMark } from "./SettingMark.tsx";

export const PRESET_CHOICES = PRESET_IDS.map((id) => ({
  id,
  label: PRESETS[id].name,
  text: PRESETS[id].text,
  mark: <SettingMark preset={id} />,
}));
