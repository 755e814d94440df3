import { vehiclesFor } from "@quantum-sheet/rules/chapters";
import type { TravelPlan } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { useLibrary } from "../../play/library.ts";
import { usePlaying } from "../../play/open-character.ts";
import { Segmented, Select } from "../../ui/choices.tsx";
import { FieldRow } from "../../ui/fields.tsx";

const WAYS = [
  { id: "wild", label: "Open country" },
  { id: "trail", label: "Trail" },
  { id: "road", label: "Road" },
] as const;

export function RouteFields({
  plan,
  onChange,
}: {
  plan: TravelPlan;
  onChange(changes: Partial<TravelPlan>): void;
}): ReactNode {
  const library = useLibrary();
  const vehicles = vehiclesFor(library, usePlaying().character, plan.vehicle);
  const choice = ({ id, name }: { id: string; name: string }): { id: string; label: string } => ({ id, label: name });
  return (
    <>
      <FieldRow>
        <Select
          label="Terrain"
          options={library.terrains.map(choice)}
          value={plan.terrain}
          onChange={(terrain) => onChange({ terrain })}
        />
        <Select
          label="Going by"
          options={[{ id: "", label: "Foot" }, ...vehicles.map(choice)]}
          value={plan.vehicle ?? ""}
          onChange={(vehicle) => onChange({ vehicle: vehicle || undefined })}
        />
      </FieldRow>
      <Segmented label="Way" options={WAYS} value={plan.way} onChange={(way) => onChange({ way })} />
    </>
  );
}
