import type { ReactNode } from "react";
import { CountRow } from "../parts/CountRow.tsx";

/** A skill level that the Referee gives by hand. −1 is untrained. */
export function LevelRow({
  title,
  value,
  onChange,
}: {
  title: string;
  value: number;
  onChange(level: number): void;
}): ReactNode {
  return (
    <CountRow
      title={title}
      detail={value < 0 ? "untrained" : undefined}
      value={value}
      shown={value < 0 ? "–" : undefined}
      min={-1}
      max={9}
      onChange={onChange}
    />
  );
}
