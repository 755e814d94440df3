import type { ReactNode } from "react";
import { Callout } from "../../../ui/layout.tsx";

/** Stays in view above a long list. */
export function Tally({ over, children }: { over: boolean; children: ReactNode }): ReactNode {
  return (
    <div role="status" className="sticky top-0 z-1 bg-ground">
      <Callout tone={over ? "bad" : "plain"}>{children}</Callout>
    </div>
  );
}
