import type { ReactNode } from "react";
import { setPreferences, usePreference } from "../../play/roster.ts";
import { Segmented } from "../../ui/choices.tsx";

export function DiceChoice(): ReactNode {
  return (
    <Segmented
      label="Who rolls"
      value={usePreference("typedDice") ? "typed" : "app"}
      onChange={(mode) => void setPreferences({ typedDice: mode === "typed" })}
      options={[
        { id: "app", label: "App dice" },
        { id: "typed", label: "My own dice" },
      ]}
    />
  );
}
