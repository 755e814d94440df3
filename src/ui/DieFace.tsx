import type { ReactNode } from "react";

/** Positions on a three-by-three grid, read left to right. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface DieFaceProps {
  face: number;
  sides?: number;
  /** Rolled, but not counted. */
  dropped?: boolean;
  small?: boolean;
}

export function DieFace({ face, sides = 6, dropped, small }: DieFaceProps): ReactNode {
  const pips = sides === 6 ? PIPS[face - 1] : undefined;
  return (
    <svg
      viewBox="0 0 100 100"
      role="img"
      aria-label={dropped ? `${face}, dropped` : String(face)}
      className={`motion-safe:animate-[tumble_0.18s_ease-out] ${small || dropped ? "size-[44px]" : "size-[72px]"} ${dropped ? "opacity-45" : ""}`}
    >
      <rect x="1" y="1" width="98" height="98" rx="19" fill="#efe7d5" stroke="#877e69" strokeWidth="1.5" />
      {pips?.map((pip) => (
        <circle key={pip} cx={26 + (pip % 3) * 24} cy={26 + Math.floor(pip / 3) * 24} r="9.5" fill="#14130f" />
      )) ?? (
        <text x="50" y="70" textAnchor="middle" fontSize="58" fill="#14130f" className="font-display">
          {face}
        </text>
      )}
      {dropped && <path d="M8 92 92 8" stroke="#a1261a" strokeWidth="7" />}
    </svg>
  );
}
