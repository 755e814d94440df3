import type { ReactNode } from "react";

/** Always beside the name, so it has no text of its own. */
export function Portrait({ of, className }: { of: { portrait?: string }; className: string }): ReactNode {
  return of.portrait && <img src={of.portrait} alt="" className={`shrink-0 rounded-xl object-cover ${className}`} />;
}
