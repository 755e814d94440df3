import type { Library, PresetId } from "@quantum-sheet/rules/model";
import { libraryOf } from "../storage/library.ts";
import { currencyOf } from "../storage/setting.ts";
import { usePreset } from "./preset.ts";
import { useSaving } from "./saving.ts";

/** The library of the setting on screen, unless another is named. */
export function useLibrary(preset?: PresetId): Library {
  const onScreen = usePreset();
  return useSaving(({ snapshot }) => libraryOf(snapshot, preset ?? onScreen));
}

/** The party's, or else the Referee's. */
export function useCurrency(): string {
  return useSaving(({ snapshot }) => currencyOf(snapshot));
}
