import type { ReactNode } from "react";
import { Button } from "../../../ui/Button.tsx";
import { Section } from "../../../ui/layout.tsx";
import { AdventureTogether, DaysTogether, RestTogether, ScavengeTogether, ZoneTogether } from "./AskingDialogs.tsx";
import type { TogetherDialog } from "./company.ts";
import { EndDayDialog } from "./EndDayDialog.tsx";
import { TravelTogether } from "./TravelTogether.tsx";
import { UndergroundTogether } from "./UndergroundTogether.tsx";

const DIALOGS = {
  travel: TravelTogether,
  night: EndDayDialog,
  recover: (dialog: TogetherDialog): ReactNode => <EndDayDialog meal="recover" {...dialog} />,
  rest: RestTogether,
  days: DaysTogether,
  zone: ZoneTogether,
  scavenge: ScavengeTogether,
  underground: UndergroundTogether,
  adventure: AdventureTogether,
};

export type Doing = keyof typeof DIALOGS;

export function TogetherDialogs({ name, ...dialog }: TogetherDialog & { name: Doing }): ReactNode {
  const Shown = DIALOGS[name];
  return <Shown {...dialog} />;
}

/** Travel and End day have the action bar. */
export function Together({ safe, onOpen }: { safe: boolean; onOpen(name: Doing): void }): ReactNode {
  const doings: [Doing, string][] = [
    ["rest", "Rest"],
    ["days", "Several days"],
    ["zone", safe ? "Red Zone" : "Safe Zone"],
    ["scavenge", "Scavenge"],
    ["underground", "Underground"],
    ["adventure", "End adventure"],
  ];
  return (
    <Section title="Together">
      <div className="grid grid-cols-[repeat(auto-fit,minmax(7rem,1fr))] gap-1.5">
        {doings.map(([name, label]) => (
          <Button key={name} small className="px-1" onClick={() => onOpen(name)}>
            {label}
          </Button>
        ))}
      </div>
    </Section>
  );
}
