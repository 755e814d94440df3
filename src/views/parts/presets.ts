import { PRESET_IDS, PRESETS } from "@quantum-sheet/rules/model";

export const PRESET_CHOICES = PRESET_IDS.map((id) => ({ id, label: PRESETS[id].name, text: PRESETS[id].text }));
