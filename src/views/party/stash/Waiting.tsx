import { type ReactNode, useEffect, useState } from "react";
import { type PartyView, useStash } from "../../../party/index.ts";
import { WaitingForLead } from "../members/MemberDialog.tsx";

/** A lead who is awake answers sooner than this, and nothing need be said. */
const PATIENCE_MS = 1200;

export function Waiting({ party }: { party: PartyView }): ReactNode {
  const waiting = useStash()?.waiting ?? [];
  const oldest = waiting[0]?.id;
  const [overdue, setOverdue] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setOverdue(oldest), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [oldest]);
  if (!oldest || overdue !== oldest) return null;
  const wanted = waiting.flatMap(({ what }) => what ?? []);
  return (
    <WaitingForLead party={party}>
      {wanted.length > 0 ? `You asked for ${wanted.join(", ")}.` : "You changed the stash."}
    </WaitingForLead>
  );
}
