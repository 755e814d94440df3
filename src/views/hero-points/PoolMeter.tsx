import type { Pool } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { Meter } from "../../ui/Meter.tsx";

export function poolSize({ present, points }: Pool): number {
  return Math.max(present, points);
}

export function PoolMeter({ pool }: { pool: Pool }): ReactNode {
  const { points } = pool;
  return (
    <Meter
      label="Group pool"
      value={points}
      max={poolSize(pool)}
      unit={points < 0 ? "overdrawn" : undefined}
      tone="warn"
    />
  );
}
