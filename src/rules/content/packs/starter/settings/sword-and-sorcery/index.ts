import type { Setting } from "../setting.ts";

export const SWORD_AND_SORCERY: Setting = { entries: [], instead: {}, kits: [] };
