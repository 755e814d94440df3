import type { Pool } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { Meter } from "../../ui/Meter.tsx";

export function PoolMeter({ pool: { points, present } }: { pool: Pool }): ReactNode {
  return (
    <Meter
      label="Group pool"
      value={points}
      max={Math.max(present, points, 1)}
      unit={points < 0 ? "overdrawn" : undefined}
      tone="warn"
    />
  );
}
