import type { Part } from "../../../pack.ts";

export const REFEREE_PARTS: Part[] = [];
