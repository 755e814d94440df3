import type { Part } from "../../pack.ts";

export const BESTIARY: Part = { creatures: [] };
