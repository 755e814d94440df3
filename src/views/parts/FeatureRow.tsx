import type { Mutation, Species, Trait } from "@quantum-sheet/rules/model";
import type { ReactNode } from "react";
import { Row } from "../../ui/layout.tsx";
import { lookUp } from "../book/look-up.ts";

/** A pack's name up to its first comma, which is all that a row has room for. */
export function shortPack(pack: string): string {
  return pack.split(",")[0] ?? "";
}

export function withPack({ text, pack }: { text: string; pack: string }): ReactNode {
  return (
    <>
      {text} {pack && <span className="italic">{shortPack(pack)}</span>}
    </>
  );
}

export function FeatureRow({ name, entry }: { name: string; entry: Species | Trait | Mutation }): ReactNode {
  const kind = "grade" in entry && `${entry.grade}, ${entry.nature}${entry.disfiguring ? ", disfiguring" : ""}`;
  const list = "grade" in entry ? "mutations" : "human" in entry ? "species" : "traits";
  const title = (
    <>
      {name} {kind && <span className="text-sm font-normal text-muted">{kind}</span>}
    </>
  );
  return <Row title={title} detail={withPack(entry)} onClick={() => lookUp(`${list}/${entry.id}`)} />;
}
