import type { CompanionSummary } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { factOf, VitalsRow } from "../parts/VitalsRow.tsx";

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
  const { load, trouble } = companion;
  const plain = [whose(companion, owner), ridden && "ridden", load && `carrying ${load.join(" of ")}`];
  const facts = [...plain.flatMap((text) => factOf(text)), ...factOf(trouble, "warn")];
  return <VitalsRow of={companion} badge={owner ? "outline" : undefined} facts={facts} faint={faint} onOpen={onOpen} />;
}
