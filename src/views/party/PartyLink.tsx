import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useMembership } from "../../play/members.ts";
import { LiveDot } from "./on-demand.ts";

export function PartyLink({ href }: { href: string }): ReactNode {
  return (
    <Link href={href} aria-label="Party" className="relative grid size-[44px] shrink-0 place-items-center rounded-xl">
      <Users size={22} aria-hidden />
      {useMembership() && <LiveDot />}
    </Link>
  );
}
