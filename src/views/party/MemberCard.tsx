import { plural } from "@quantum-sheet/rules/base";
import type { ReactNode } from "react";
import type { Card } from "../../party/index.ts";

export function ago(at: number, now: number): string {
  const minutes = Math.floor((now - at) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 48 * 60
    ? `${plural(Math.floor(minutes / 60), "hour")} ago`
    : `${plural(Math.floor(minutes / 1440), "day")} ago`;
}

function Vital({ label, pool: [now, max] }: { label: string; pool: [number, number] }): ReactNode {
  return (
    <p className="text-right text-xs text-muted">
      {label}{" "}
      <span className="block font-display text-lg leading-6">
        <span className={`text-2xl leading-6 ${now * 2 < max ? "text-bad" : "text-ink"}`}>{now}</span>/{max}
      </span>
    </p>
  );
}

export function MemberCard({ card, seen }: { card: Card; seen: string }): ReactNode {
  const { name, conditions, dead, strain, daysOfFood, level, points, heroPoints, locked, initiative } = card;
  const warnings = dead ? ["Dead"] : [...conditions, ...(strain ? [`Strain ${strain}`] : [])];
  const facts = [
    initiative !== undefined && `Initiative ${initiative}`,
    `${plural(heroPoints, "Hero Point")}${locked ? ", locked" : ""}`,
    daysOfFood !== undefined && `food for ${plural(daysOfFood, "day")}`,
    level !== undefined && `level ${level}`,
    points !== undefined && `${plural(points, "point")} of contamination`,
  ];
  return (
    <li className="grid gap-0.5 px-3 py-2">
      <div className="flex flex-wrap items-center gap-x-4">
        <p className="min-w-0 grow basis-24">
          <span className="block font-display text-2xl leading-7">{name}</span>{" "}
          <span className="block text-sm text-muted">{seen}</span>
        </p>
        <Vital label="Endurance" pool={card.endurance} /> <Vital label="Lifeblood" pool={card.lifeblood} />
      </div>
      {warnings.length > 0 && <p className="text-sm font-semibold text-bad">{warnings.join(" · ")}</p>}
      {!dead && <p className="text-sm text-muted">{facts.filter(Boolean).join(" · ")}</p>}
    </li>
  );
}
