import type { ReactNode } from "react";
import { TEXT, type Tone } from "./tones.tsx";

export interface LineItem {
  text: string;
  value?: string;
  tone?: Tone;
  detail?: boolean;
}

/** Labels with their figures: modifiers, reasons, a preview. */
export function Lines({ lines, compact }: { lines: readonly LineItem[]; compact?: boolean }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <ul>
      {lines.map(({ text, value, tone = "plain", detail }, index) => (
        <li
          key={index}
          className={`flex items-baseline justify-between gap-3 ${detail ? "pb-1 text-sm text-muted" : compact ? "py-0.5 text-[0.9375rem]" : "border-t border-line py-1.5"} ${TEXT[tone]}`}
        >
          <span className="min-w-0">{text}</span>{" "}
          {value && (
            <span
              className={`max-w-[60%] shrink-0 text-right font-display ${compact ? "text-lg leading-5" : "text-xl leading-6"}`}
            >
              {value}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
