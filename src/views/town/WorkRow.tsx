import type { ReactNode } from "react";
import { Row } from "../../ui/layout.tsx";

interface WorkRowProps {
  name: string;
  text: string;
  /** The ingredients or money that it uses up, and the time that it takes. */
  costs?: string;
  xp: number;
  lacks: readonly string[];
  onClick(): void;
}

export function WorkRow({ name, text, costs, xp, lacks, onClick }: WorkRowProps): ReactNode {
  const detail = (
    <>
      {text} {costs && <span className="block font-semibold">{costs} </span>}
      <span className={`block ${lacks.length > 0 ? "text-warn" : "text-good"}`}>
        {lacks.length > 0 ? lacks.join(" ") : "Ready to make"}
      </span>
    </>
  );
  return (
    <Row
      title={name}
      detail={detail}
      value={xp > 0 ? <span className="text-xl">{xp} XP</span> : undefined}
      onClick={onClick}
    />
  );
}
