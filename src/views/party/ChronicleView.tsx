import type { ReactNode } from "react";
import { Body } from "../../ui/layout.tsx";
import { Chronicle } from "../journal/Chronicle.tsx";
import type { Table } from "./table.ts";

export function ChronicleView({ table: { actor, party } }: { table: Table }): ReactNode {
  return (
    <Body single>
      <Chronicle of={actor} story={party.name} />
    </Body>
  );
}
