import { REFEREE } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { useMembers, useMembership } from "../../play/members.ts";
import { pathTo } from "../app/routes.ts";

/** One tap to another of the party's characters on this phone, on the same screen, or to the fight that it runs. */
export function Switcher({ current }: { current: string }): ReactNode {
  const here = useMembers().filter((member) => member.here);
  const [path] = useLocation();
  const screen = path.replace(/^\/(c\/[^/]+\/|referee\/)?/, "");
  const desk = useMembership()?.running && screen !== "party";
  const places = [
    ...(desk ? [{ id: REFEREE, name: "Referee", href: "/referee" }] : []),
    ...here.map(({ card: { id, name } }) => ({
      id,
      name,
      href: pathTo(id, desk && current === REFEREE ? "sheet" : screen),
    })),
  ];
  if (places.length < 2) return null;
  return (
    <nav aria-label="On this phone" className="flex shrink-0 gap-1.5 overflow-x-auto px-3.5 pb-2 print:hidden">
      {places.map(({ id, name, href }) => (
        <Link
          key={id}
          href={href}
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
