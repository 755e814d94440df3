import type { Part } from "../../../../model/pack.ts";

/** Gear for a new character, in one tap. The starting money pays for it. */
export interface Kit {
  id: string;
  name: string;
  text: string;
  /** Ids of gear. One that is named twice is bought twice. */
  gear: string[];
}

export interface Setting {
  /** Creatures, gear and the like. Every library holds them, so that what a character carries works anywhere. */
  entries: Part[];
  /** In this setting alone, these take the place of the starter tables and terrains that have their ids. */
  instead: Pick<Part, "tables" | "terrains">;
  kits: Kit[];
}
