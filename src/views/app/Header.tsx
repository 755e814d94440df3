import { Lock, Menu, Star } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { usePartyDay } from "../../play/members.ts";
import { usePlaying } from "../../play/open-character.ts";
import { IconButton } from "../../ui/Button.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { Portrait } from "../parts/Portrait.tsx";
import { SettingMark } from "../parts/SettingMark.tsx";
import { PartyLink } from "../party/PartyLink.tsx";
import { pathTo } from "./routes.ts";
import { UndoButton } from "./UndoButton.tsx";

const MenuDialog = onDemand(async () => (await import("../after-first-screen.ts")).MenuDialog);

export function Header(): ReactNode {
  const { character, sheet } = usePlaying();
  const [menuOpen, setMenuOpen] = useState(false);
  const locked = sheet.locks.heroPoints !== undefined;
  const Mark = locked ? Lock : Star;
  return (
    <header className="flex items-center gap-0.5 py-2.5 pr-1.5 pl-4">
      <Portrait of={character} className="mr-2 size-[44px]" />
      <div className="relative min-w-0 grow">
        <h1 className="truncate font-display text-[1.75rem] leading-8">
          <span className="text-lg leading-none">
            <SettingMark preset={character.settings.preset} />
          </span>
          <bdi>{character.name}</bdi>
        </h1>
        <p className="text-sm leading-tight text-muted">
          {sheet.species?.name ?? character.species} · {sheet.rank} ·{" "}
          <span className="whitespace-nowrap">Day {usePartyDay(character.id) ?? character.day}</span>
        </p>
        <Link href="/characters" aria-label="Switch character" className="absolute inset-0 rounded-xl" />
      </div>
      <p
        className={`flex shrink-0 items-center gap-1 px-1.5 font-display text-[1.375rem] ${locked ? "text-muted" : "text-warn"}`}
      >
        <Mark size={18} aria-hidden />
        {character.heroPoints}
        <span className="sr-only">{locked ? " locked" : " to spend"}</span>
      </p>
      <PartyLink href={pathTo(character.id, "party")} />
      <UndoButton of={character.id} />
      <IconButton label="Menu" icon={Menu} onClick={() => setMenuOpen(true)} />
      {menuOpen && <MenuDialog onClose={() => setMenuOpen(false)} />}
    </header>
  );
}
