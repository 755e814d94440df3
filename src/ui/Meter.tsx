import type { HTMLAttributes, ReactNode } from "react";
import { FILL, type Tone } from "./tones.tsx";

const MOST_PIPS = 30;

interface MeterProps {
  label: string;
  value: number;
  max: number;
  /** Written after the maximum. */
  unit?: string;
  /** How many pips to draw, where the scale runs past `max`. */
  pips?: number;
  /** Pips that start a new band. */
  breaks?: readonly number[];
  tone: Tone | ((pip: number) => Tone);
}

/** A <meter> cannot be drawn as pips, nor run past its maximum. */
export function meterRole(label: string, value: number, max: number): HTMLAttributes<HTMLElement> {
  return {
    role: "meter",
    "aria-label": label,
    "aria-valuemin": Math.min(0, value),
    "aria-valuenow": value,
    "aria-valuemax": max,
    "aria-valuetext": `${value} of ${max}`,
  };
}

export function Meter({
  label,
  value,
  max,
  unit,
  pips = Math.max(max, value),
  breaks = [],
  tone,
}: MeterProps): ReactNode {
  const fill = (pip: number): string => FILL[typeof tone === "function" ? tone(pip) : tone];
  return (
    <div {...meterRole(label, value, max)}>
      <div className="eyebrow">{label}</div>
      <div className="my-1 font-display text-2xl whitespace-nowrap text-muted">
        <span className="text-5xl text-ink">{String(value).replace("-", "−")}</span>/{max} {unit}
      </div>
      <div className="flex h-2.5 gap-[2px]">
        {pips > MOST_PIPS ? (
          <div className="grow overflow-hidden rounded-xs bg-raised">
            <div className={`h-full ${fill(value)}`} style={{ width: `${Math.min(100, (value / pips) * 100)}%` }} />
          </div>
        ) : (
          Array.from({ length: pips }, (_, index) => index + 1).map((pip) => (
            <div
              key={pip}
              className={`grow rounded-xs ${pip <= value ? fill(pip) : "bg-raised"} ${breaks.includes(pip) ? "ml-1.5" : ""}`}
            />
          ))
        )}
      </div>
    </div>
  );
}
