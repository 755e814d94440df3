import type { CompanionSummary } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { TEXT } from "../../ui/tones.tsx";
import { HealthBar } from "../parts/HealthBar.tsx";

interface Props {
  companion: CompanionSummary;
  /** Left out on the owner's own sheet. */
  owner?: string;
  ridden?: boolean;
  faint?: boolean;
  onOpen?(): void;
}

function whose({ name, kind, shared }: CompanionSummary, owner?: string): string {
  // The bestiary files "Hunting Dog" under "Dog, Hunting".
  const plain = kind.split(", ").reverse().join(" ");
  if (shared) return `The party's ${plain.toLowerCase()}${owner ? `, with ${owner}` : ""}`;
  return owner ? `${owner}'s ${plain.toLowerCase()}` : plain === name ? "" : plain;
}

export function CompanionRow({ companion, owner, ridden, faint, onOpen }: Props): ReactNode {
  const { name, endurance, lifeblood, load, trouble } = companion;
  const facts = [whose(companion, owner), ridden && "ridden", load && `carrying ${load.join(" of ")}`];
  const look = "flex w-full items-center gap-3 px-3 py-2 text-left";
  const content = (
    <>
      {owner && (
        <span
          aria-hidden
          className="grid size-[40px] shrink-0 place-items-center rounded-full border border-line font-display text-[18px]"
        >
          {[...name][0]}
        </span>
      )}
      <span className="grid min-w-0 grow gap-1">
        <span className="flex flex-wrap items-baseline justify-between gap-x-2">
          <span className={`min-w-0 text-[1.0625rem] leading-5 font-semibold ${faint ? "text-muted" : ""}`}>
            {name}
          </span>{" "}
          <span className="text-sm text-muted">
            {endurance[1] > 0 ? (
              <>
                <span className="sr-only">Endurance </span>
                {endurance.join("/")} · <span className="sr-only">Lifeblood </span>
              </>
            ) : (
              "Hits "
            )}
            {lifeblood.join("/")}
          </span>
        </span>{" "}
        <HealthBar of={companion} faint={faint} />
        <span className="text-sm leading-tight text-muted">
          {facts.filter(Boolean).join(" · ")}
          {trouble && (
            <>
              {facts.some(Boolean) && " · "}
              <span className={TEXT.warn}>{trouble}</span>
            </>
          )}
        </span>
      </span>
    </>
  );
  return (
    <li>
      {onOpen ? (
        <button type="button" onClick={onOpen} className={`${look} active:bg-raised`}>
          {content}
        </button>
      ) : (
        <div className={look}>{content}</div>
      )}
    </li>
  );
}
