import { clamp } from "@quantum-sheet/rules/base";
import type { ReactNode } from "react";

function Bar({ pool: [now, max], fill }: { pool: [number, number]; fill: string }): ReactNode {
  return (
    <span className="block basis-0 overflow-hidden rounded-full bg-raised" style={{ flexGrow: Math.max(1, max) }}>
      <span className={`block h-2 ${fill}`} style={{ width: `${clamp((now / Math.max(1, max)) * 100, 0, 100)}%` }} />
    </span>
  );
}

/** Endurance, then Lifeblood, each as wide as its maximum. A robot has only the second. */
export function HealthBar({
  of,
  faint,
}: {
  of: Record<"endurance" | "lifeblood", [number, number]>;
  faint?: boolean;
}): ReactNode {
  return (
    <span className={`flex gap-[3px] ${faint ? "opacity-40" : ""}`}>
      {of.endurance[1] > 0 && <Bar pool={of.endurance} fill="bg-ink" />}
      <Bar pool={of.lifeblood} fill="bg-danger" />
    </span>
  );
}
