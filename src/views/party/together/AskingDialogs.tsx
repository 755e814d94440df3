import {
  endAdventure,
  MOST_DAYS,
  passDaysTogether,
  passHour,
  SITE_IDS,
  scavenge,
  setZone,
  takeBreak,
  wordsOf,
} from "@quantum-sheet/rules/chapters";
import type { Procedure } from "@quantum-sheet/rules/engine";
import { type ReactNode, useState } from "react";
import { ask, seatedHere } from "../../../party/index.ts";
import { perform } from "../../../play/actions.ts";
import { useLibrary } from "../../../play/library.ts";
import { Button } from "../../../ui/Button.tsx";
import { Segmented, SwitchRow } from "../../../ui/choices.tsx";
import { Dialog, DialogFoot } from "../../../ui/Dialog.tsx";
import { List } from "../../../ui/layout.tsx";
import { CountRow } from "../../parts/CountRow.tsx";
import { useAward } from "../../parts/use-award.tsx";
import { Who } from "../members/Who.tsx";
import { type Company, type TogetherDialog, useCompany } from "./company.ts";

const RESTS = [
  { id: "break", label: "Ten minutes" },
  { id: "hour", label: "An hour" },
];

const ZONES = [
  { id: "red", label: "Red Zone" },
  { id: "safe", label: "Safe Zone" },
] as const;

interface AskingProps<Args> extends TogetherDialog {
  title: string;
  subtitle: string;
  company: Company;
  procedure: Procedure<Args>;
  args: NoInfer<Args>;
  /** The procedure is played once, for them all. */
  asOne?: boolean;
  children?: ReactNode;
}

/** Has each of the company play the same procedure. */
function Asking<Args>({
  title,
  subtitle,
  actor,
  company,
  procedure,
  args,
  asOne,
  onClose,
  children,
}: AskingProps<Args>): ReactNode {
  function apply(): void {
    onClose();
    if (asOne) void perform(actor, procedure, args, { others: seatedHere(actor, company.ids) });
    else void ask(actor, company.ids, procedure, args);
  }
  return (
    <Dialog title={title} subtitle={subtitle} onClose={onClose}>
      {children}
      <Who {...company.who} />
      <DialogFoot>
        <Button look="primary" disabled={company.ids.length === 0} onClick={apply}>
          Apply
        </Button>
      </DialogFoot>
    </Dialog>
  );
}

export function RestTogether(dialog: TogetherDialog): ReactNode {
  const [length, setLength] = useState("break");
  return (
    <Asking
      {...dialog}
      title="Rest together"
      subtitle="Endurance comes back."
      company={useCompany(dialog.actor)}
      procedure={length === "hour" ? passHour : takeBreak}
      args={{}}
    >
      <Segmented label="How long" options={RESTS} value={length} onChange={setLength} />
    </Asking>
  );
}

export function DaysTogether(dialog: TogetherDialog): ReactNode {
  const company = useCompany(dialog.actor);
  const [days, setDays] = useState(7);
  const [foraged, setForaged] = useState(false);
  const eats = company.settings.hunger !== "off" && company.who.chosen.some(({ card }) => !card.safe);
  return (
    <Asking
      {...dialog}
      title="Several days together"
      subtitle={`Until day ${company.of.day + days}. It stops early for hunger, a mutation or death.`}
      company={company}
      asOne
      procedure={passDaysTogether}
      args={{ days, foraged, of: company.of, who: company.ids }}
    >
      <List>
        <CountRow title="Days" value={days} min={1} max={MOST_DAYS} onChange={setDays} />
        {eats && <SwitchRow label="Fed without Rations" on={foraged} onChange={setForaged} />}
      </List>
    </Asking>
  );
}

export function ZoneTogether(dialog: TogetherDialog): ReactNode {
  const company = useCompany(dialog.actor);
  const [zone, choose] = useState<"red" | "safe">(company.who.chosen.every(({ card }) => card.safe) ? "red" : "safe");
  return (
    <Asking
      {...dialog}
      title="Enter a zone together"
      subtitle="A Safe Zone feeds everyone in it."
      company={company}
      procedure={setZone}
      args={{ zone }}
    >
      <Segmented<"red" | "safe"> label="Enter" options={ZONES} value={zone} onChange={choose} />
    </Asking>
  );
}

export function ScavengeTogether(dialog: TogetherDialog): ReactNode {
  const [site, setSite] = useState<(typeof SITE_IDS)[number]>("town");
  const words = wordsOf(useLibrary());
  const sites = SITE_IDS.map((id) => ({ id, label: words.sites[id] }));
  return (
    <Asking
      {...dialog}
      title="Scavenge together"
      subtitle="Each searches once, at their own risk. Finds go to the stash."
      company={useCompany(dialog.actor)}
      procedure={scavenge}
      args={{ site, together: true }}
    >
      <Segmented label="Where" options={sites} value={site} onChange={setSite} />
    </Asking>
  );
}

export function AdventureTogether(dialog: TogetherDialog): ReactNode {
  const company = useCompany(dialog.actor);
  const award = useAward(company.settings);
  return <Asking {...dialog} {...award} title="End adventure together" company={company} procedure={endAdventure} />;
}
