import type { PresetId } from "@quantum-sheet/rules/model";
import { Lock, Menu, Star } from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { Link } from "wouter";
import { usePartyDay } from "../../play/members.ts";
import { usePlaying } from "../../play/open-character.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Glyph } from "../../ui/Glyph.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { Portrait } from "../parts/Portrait.tsx";
import { SettingMark } from "../parts/SettingMark.tsx";
import { PartyLink } from "../party/PartyLink.tsx";
import { pathTo } from "./routes.ts";
import { UndoButton } from "./UndoButton.tsx";

const MenuDialog = onDemand(async () => (await import("../after-first-screen.ts")).MenuDialog);

interface NameProps {
  name: string;
  preset: PresetId;
  about: string;
  day: number;
}

interface ControlsProps {
  id: string;
  heroPoints: number;
  locked: boolean;
}

/** Memoised, like `Controls`, since most taps change nothing up here. */
const Name = memo(function Name({ name, preset, about, day }: NameProps): ReactNode {
  return (
    <div className="relative min-w-0 grow">
      <h1 className="truncate font-display text-[1.75rem] leading-8">
        <span className="text-lg leading-none">
          <SettingMark preset={preset} />
        </span>
        <bdi>{name}</bdi>
      </h1>
      <p className="text-sm leading-tight text-muted">
        {about} · <span className="whitespace-nowrap">Day {day}</span>
      </p>
      <Link href="/characters" aria-label="Switch character" className="absolute inset-0 rounded-xl" />
    </div>
  );
});

const Controls = memo(function Controls({ id, heroPoints, locked }: ControlsProps): ReactNode {
  const [menuOpen, setMenuOpen] = useState(false);
  return (
    <>
      <p
        className={`flex shrink-0 items-center gap-1 px-1.5 font-display text-[1.375rem] ${locked ? "text-muted" : "text-warn"}`}
      >
        <Glyph icon={locked ? Lock : Star} size={18} />
        {heroPoints}
        <span className="sr-only">{locked ? " locked" : " to spend"}</span>
      </p>
      <PartyLink href={pathTo(id, "party")} />
      <UndoButton of={id} />
      <IconButton label="Menu" icon={Menu} onClick={() => setMenuOpen(true)} />
      {menuOpen && <MenuDialog onClose={() => setMenuOpen(false)} />}
    </>
  );
});

export function Header(): ReactNode {
  const { character, sheet } = usePlaying();
  const { id, name, settings, heroPoints } = character;
  const about = `${sheet.species?.name ?? character.species} · ${sheet.rank}`;
  return (
    <header className="flex items-center gap-0.5 py-2.5 pr-1.5 pl-4">
      <Portrait of={character} className="mr-2 size-[44px]" />
      <Name name={name} preset={settings.preset} about={about} day={usePartyDay(id) ?? character.day} />
      <Controls id={id} heroPoints={heroPoints} locked={sheet.locks.heroPoints !== undefined} />
    </header>
  );
}
