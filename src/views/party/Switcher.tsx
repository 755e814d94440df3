import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { useMembers } from "../../play/members.ts";
import { pathTo } from "../app/routes.ts";

/** One tap to another of the party's characters on this phone, on the same screen. */
export function Switcher({ current }: { current: string }): ReactNode {
  const here = useMembers().filter((member) => member.here);
  const [path] = useLocation();
  const screen = path.replace(/^\/(c\/[^/]+\/|referee\/)?/, "");
  if (here.length < 2) return null;
  return (
    <nav aria-label="On this phone" className="flex shrink-0 gap-1.5 overflow-x-auto px-3.5 pb-2 print:hidden">
      {here.map(({ card: { id, name } }) => (
        <Link
          key={id}
          href={pathTo(id, screen)}
          replace
          aria-current={id === current}
          className={`grid min-h-11 min-w-16 flex-1 place-items-center rounded-xl border px-2 text-[0.9375rem] font-semibold -outline-offset-2 ${id === current ? "border-warn bg-warn-ground text-warn" : "border-edge"}`}
        >
          <span className="max-w-full truncate">{name}</span>
        </Link>
      ))}
    </nav>
  );
}
