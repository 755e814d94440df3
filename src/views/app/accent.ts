import type { PresetId } from "@quantum-sheet/rules/model";
import { useLayoutEffect } from "react";

/** Gives the page a setting's colours before it is painted. With `over`, they hide the screen's own for a while. */
export function useAccent(preset: PresetId, over = false): void {
  useLayoutEffect(() => {
    const { dataset } = over ? document.body : document.documentElement;
    dataset.preset = preset;
    return () => void delete dataset.preset;
  }, [preset, over]);
}
