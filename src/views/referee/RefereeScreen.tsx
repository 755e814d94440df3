import { rollFreely } from "@quantum-sheet/rules/chapters";
import { PRESETS, REFEREE } from "@quantum-sheet/rules/model";
import { BookOpen, Car, ClipboardList, Dice5, Dices, Gem, NotebookText, Swords, Table2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { referee, useDesk, useDeskOpen } from "../../play/desk.ts";
import { useMembership } from "../../play/members.ts";
import { usePreset } from "../../play/preset.ts";
import { IconButton } from "../../ui/Button.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { Owed } from "../app/Owed.tsx";
import { Page } from "../app/Page.tsx";
import { TabBar } from "../app/TabBar.tsx";
import { UndoButton } from "../app/UndoButton.tsx";
import { Journal } from "../journal/JournalView.tsx";
import { SettingMark } from "../parts/SettingMark.tsx";
import { PartyScreen, Switcher } from "../party/on-demand.ts";
import { PartyLink } from "../party/PartyLink.tsx";
import { Roller } from "../sheet/RollerDialog.tsx";
import { ChaseView } from "./ChaseView.tsx";
import { EncounterView } from "./EncounterView.tsx";
import { LootPiles } from "./LootPiles.tsx";
import { LootView } from "./LootView.tsx";
import { PrepView } from "./PrepView.tsx";
import { RollsView } from "./RollsView.tsx";
import { SettingDialog } from "./SettingDialog.tsx";
import { TablesView } from "./TablesView.tsx";

function LootTab(): ReactNode {
  const { pile, piles } = useDesk();
  return (
    <>
      {/* Another pile starts the list from the top, where the pile is. */}
      <LootView key={`${piles.length} ${pile?.title}`} />
      <LootPiles />
    </>
  );
}

const RulesView = onDemand(async () => (await import("../book/index.ts")).RulesView);

const ENCOUNTER = { id: "encounter", label: "Encounter", icon: Swords, View: EncounterView };
const TABS = [
  ENCOUNTER,
  { id: "prep", label: "Prep", icon: ClipboardList, View: PrepView },
  { id: "chase", label: "Chase", icon: Car, View: ChaseView },
  { id: "rolls", label: "Rolls", icon: Dices, View: RollsView },
  { id: "loot", label: "Loot", icon: Gem, View: LootTab },
  { id: "tables", label: "Tables", icon: Table2, View: TablesView },
  { id: "rules", label: "Rules", icon: BookOpen, View: RulesView },
];

export function RefereeScreen({ tab = ENCOUNTER.id }: { tab?: string }): ReactNode {
  const [, navigate] = useLocation();
  const open = useDeskOpen();
  const running = useMembership()?.running;
  const [rolling, setRolling] = useState(false);
  const [choosing, setChoosing] = useState(false);
  const preset = usePreset();
  if (tab === "party") return <PartyScreen referee back="/referee" />;
  const { View } = TABS.find(({ id }) => id === tab) ?? ENCOUNTER;
  const buttons = (
    <div className="-ml-1 flex shrink-0">
      <IconButton label="Roll any dice" icon={Dice5} onClick={() => setRolling(true)} />
      <IconButton label="Journal" icon={NotebookText} onClick={() => navigate("/referee/journal", { replace: true })} />
      <PartyLink href="/referee/party" />
      <UndoButton of={REFEREE} />
    </div>
  );
  // The whole heading is its target.
  const setting = (
    <button
      type="button"
      aria-label={`Setting: ${PRESETS[preset].name}`}
      onClick={() => setChoosing(true)}
      className="relative -mt-8 block min-h-11 w-full pt-8 text-left underline"
    >
      <SettingMark preset={preset} />
      {PRESETS[preset].name}
    </button>
  );
  return (
    <>
      <Page title="Referee" subtitle={setting} aside={buttons} tabbed>
        {running && <Switcher current={REFEREE} />}
        <Owed of={REFEREE} />
        {open && (tab === "journal" ? <Journal of={REFEREE} /> : <View />)}
      </Page>
      {rolling && <Roller onRoll={(dice) => void referee(rollFreely, { dice })} onClose={() => setRolling(false)} />}
      {choosing && <SettingDialog onClose={() => setChoosing(false)} />}
      <TabBar tabs={TABS} current={tab} pathOf={(id) => `/referee/${id}`} />
    </>
  );
}
