import type { ReactNode } from "react";
import { Section } from "../../ui/layout.tsx";

interface GroupedProps<E> {
  entries: readonly E[];
  list(entries: E[], group: string | undefined): ReactNode;
}

/** A long list under headings, in the order that they first appear. Entries with no group get no heading. */
export function Grouped<E extends { group?: string }>({ entries, list }: GroupedProps<E>): ReactNode {
  return [...new Set(entries.map(({ group }) => group))].map((group) => {
    const listed = list(
      entries.filter((entry) => entry.group === group),
      group,
    );
    return group ? (
      <Section key={group} title={group}>
        {listed}
      </Section>
    ) : (
      <div key="">{listed}</div>
    );
  });
}
