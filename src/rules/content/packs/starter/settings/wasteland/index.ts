import type { Setting } from "../setting.ts";

export const WASTELAND: Setting = { entries: [], instead: {}, kits: [] };
