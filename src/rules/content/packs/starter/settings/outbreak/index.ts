import type { Setting } from "../setting.ts";

export const OUTBREAK: Setting = { entries: [], instead: {}, kits: [] };
