import type { PresetId } from "@quantum-sheet/rules/model";
import { Biohazard, type LucideIcon, Radiation, Rocket, Sparkles, Sword } from "lucide-react";
import type { ReactNode } from "react";

const MARKS: Record<PresetId, LucideIcon> = {
  wasteland: Radiation,
  "science-fantasy": Sparkles,
  "sword-and-sorcery": Sword,
  outbreak: Biohazard,
  space: Rocket,
};

/** In the setting's own colour, whichever setting is on screen. It is as tall as the words beside it. */
export function SettingMark({ preset }: { preset: PresetId }): ReactNode {
  const Mark = MARKS[preset];
  return <Mark aria-hidden data-preset={preset} className="mr-1 inline size-[1.1em] align-[-0.18em] text-mark" />;
}
