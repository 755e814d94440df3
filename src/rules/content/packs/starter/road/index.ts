import type { Part } from "../../../pack.ts";

export const ROAD_PARTS: Part[] = [];
