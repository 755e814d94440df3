export type Tone = "good" | "warn" | "bad" | "plain";

export const TEXT: Record<Tone, string> = { good: "text-good", warn: "text-warn", bad: "text-bad", plain: "" };

export const TINT: Record<Tone, string> = {
  good: "bg-good-ground text-good",
  warn: "bg-warn-ground text-warn",
  bad: "bg-bad-ground text-bad",
  plain: "bg-raised",
};

export const FILL: Record<Tone, string> = { good: "bg-good", warn: "bg-caution", bad: "bg-danger", plain: "bg-ink" };
