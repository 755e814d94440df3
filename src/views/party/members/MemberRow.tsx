import { plural } from "@quantum-sheet/rules/base";
import { Fragment, type ReactNode } from "react";
import type { Card } from "../../../party/index.ts";
import { TEXT, type Tone } from "../../../ui/tones.tsx";
import { HealthBar } from "../../parts/HealthBar.tsx";

export function foodOf({ daysOfFood }: Card): string | undefined {
  if (daysOfFood === undefined) return undefined;
  return daysOfFood > 0 ? `Food for ${plural(daysOfFood, "day")}` : "No food";
}

function factsOf(card: Card): { text: string; tone: Tone }[] {
  const { dead, conditions, strain, daysOfFood, level, points } = card;
  if (dead) return [{ text: "Dead", tone: "bad" }];
  const fact = (text: string | 0 | undefined, tone: Tone = "plain"): { text: string; tone: Tone }[] =>
    text ? [{ text, tone }] : [];
  return [
    ...conditions.flatMap((name) => fact(name, "warn")),
    ...fact(strain && `Strain ${strain}`, "warn"),
    ...fact(foodOf(card), daysOfFood ? "plain" : "bad"),
    ...fact(level && `Contamination ${level}`),
    ...fact(points && (level ? plural(points, "point") : `Contamination: ${plural(points, "point")}`)),
  ];
}

interface MemberRowProps {
  card: Card;
  /** Why this member is not at the table. */
  absence?: string;
  /** A change to that waits for the lead. */
  waiting: boolean;
  onOpen(): void;
}

export function MemberRow({ card, absence, waiting, onOpen }: MemberRowProps): ReactNode {
  const { name, endurance, lifeblood, thrown } = card;
  const facts = absence ? [{ text: absence, tone: "plain" as const }] : factsOf(card);
  if (waiting) facts.push({ text: "A change waits for the lead", tone: "warn" });
  return (
    <li>
      <button
        type="button"
        onClick={onOpen}
        className="flex w-full items-center gap-3 px-3 py-2 text-left active:bg-raised"
      >
        <span
          aria-hidden
          className="grid size-[40px] shrink-0 place-items-center rounded-full bg-raised font-display text-[18px]"
        >
          {[...name][0]}
        </span>
        <span className="grid min-w-0 grow gap-1">
          <span className="flex flex-wrap items-baseline justify-between gap-x-2">
            <span className={`min-w-0 text-[1.0625rem] leading-5 font-semibold ${absence ? "text-muted" : ""}`}>
              {name}
            </span>{" "}
            <span className="text-sm text-muted">
              <span className="sr-only">Endurance </span>
              {endurance.join("/")} · <span className="sr-only">Lifeblood </span>
              {lifeblood.join("/")}
            </span>
          </span>{" "}
          <HealthBar of={card} faint={absence !== undefined} />
          {facts.length > 0 && (
            <span className="text-sm leading-tight text-muted">
              {facts.map(({ text, tone }, index) => (
                <Fragment key={index}>
                  {index > 0 && " · "}
                  <span className={TEXT[tone]}>{text}</span>
                </Fragment>
              ))}
            </span>
          )}{" "}
          {thrown && !absence && (
            <span className="text-sm leading-tight">
              {thrown.text} {thrown.total && `(${thrown.total})`}
            </span>
          )}
        </span>
      </button>
    </li>
  );
}
