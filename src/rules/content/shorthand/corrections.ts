import type { GearInput } from "../../model/pack.ts";

/** Marks a released entry as corrected, so that the items already made from it are offered the change. */
export function formerly(was: NonNullable<GearInput["was"]> = {}): Pick<GearInput, "edition" | "was"> {
  return { was, edition: 1 };
}
