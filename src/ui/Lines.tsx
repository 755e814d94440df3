import type { ReactNode } from "react";
import { TEXT, type Tone } from "./tones.tsx";

export interface LineItem {
  text: string;
  value?: string;
  tone?: Tone;
  detail?: boolean;
  onClick?(): void;
}

/** Labels with their figures: modifiers, reasons, a preview. */
export function Lines({ lines, compact }: { lines: readonly LineItem[]; compact?: boolean }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <ul>
      {lines.map(({ text, value, tone = "plain", detail, onClick }, index) => (
        <li
          key={index}
          className={`relative flex ${onClick ? "min-h-11 items-center" : "items-baseline"} justify-between gap-3 ${detail ? "pb-1 text-sm text-muted" : compact ? "py-0.5 text-[0.9375rem]" : "border-t border-line py-1.5"} ${TEXT[tone]}`}
        >
          {onClick ? (
            <button
              type="button"
              onClick={onClick}
              className="-my-1.5 min-h-11 min-w-0 grow text-left underline decoration-edge decoration-dotted underline-offset-4"
            >
              {text}
            </button>
          ) : (
            <span dir="auto" className="min-w-0">
              {text}
            </span>
          )}{" "}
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
