import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { useGroupPool } from "../../../play/open-character.ts";
import { meterRole } from "../../../ui/Meter.tsx";
import { poolSize } from "../../hero-points/PoolMeter.tsx";

/** The group pool in one line, which leaves the screen to the members. */
export function PoolLine(): ReactNode {
  const pool = useGroupPool();
  const { points } = pool;
  return (
    <div
      {...meterRole("Group pool", points, poolSize(pool))}
      className="flex min-h-13 flex-wrap items-center gap-x-1 rounded-2xl bg-card px-3"
    >
      <span className="grow text-[1.0625rem] font-semibold">Group pool</span>
      <Star size={18} aria-hidden className="text-warn" />
      <span className="font-display text-lg text-muted">
        <span className="text-[1.75rem] text-warn">{String(points).replace("-", "−")}</span>/{poolSize(pool)}
        {points < 0 && " overdrawn"}
      </span>
    </div>
  );
}
