import type { Kit } from "../../model/library.ts";
import type { Part } from "../../model/pack.ts";

export type { Kit };

export interface Setting {
  /** Creatures, gear and the like. Every library holds them, so that what a character carries works anywhere. */
  entries: Part[];
  /** In this setting alone, these take the place of the starter tables and terrains that have their ids. */
  instead: Pick<Part, "tables" | "terrains">;
  kits: Kit[];
  /** The ids of the species that a random character can be, if not all. A player may still choose any. */
  folk?: string[];
}
