import type { Setting } from "../setting.ts";

export const SPACE: Setting = { entries: [], instead: {}, kits: [] };
