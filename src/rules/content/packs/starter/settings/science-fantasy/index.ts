import type { Setting } from "../setting.ts";

export const SCIENCE_FANTASY: Setting = { entries: [], instead: {}, kits: [] };
