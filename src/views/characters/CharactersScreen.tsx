import { Archive, Plus } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { isInstalled, isIos, isIosTab } from "../../platform/device.ts";
import { wholeShelf } from "../../play/export.ts";
import { useRoster } from "../../play/roster.ts";
import { useSaving } from "../../play/saving.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { Body, Callout, Hint, List, Section } from "../../ui/layout.tsx";
import { offerBackup } from "../files/exporting.ts";
import { ImportControls } from "../files/ImportControls.tsx";
import { InstallHelp } from "../parts/InstallHelp.tsx";
import { OfflineState } from "../parts/OfflineState.tsx";
import { CharacterRow, DeletedRow, UnreadableRow } from "./rows.tsx";

function Welcome(): ReactNode {
  return (
    <div className="grid justify-items-center gap-3 px-4 pt-[10dvh] pb-6 text-center short:py-0">
      <img src="icon.svg" alt="" width={112} height={112} className="rounded-3xl short:hidden" />
      <p className="font-display text-3xl">Quicker than paper</p>
      <p className="max-w-xs leading-snug text-muted">
        A character sheet for Quantum Engine games. It does the sums, takes your own dice, and needs no account or
        signal.
      </p>
    </div>
  );
}

function SafariWarning({ empty }: { empty: boolean }): ReactNode {
  return (
    <Callout>
      {empty ? "Install the app before you make a character." : "Install the app to keep your characters."} Safari can
      erase whatever is stored in a tab that goes unused for a while.
      <InstallHelp />
    </Callout>
  );
}

/** Whether a phone with no character holds anything else, as a Referee's does. */
function useOtherRecords(empty: boolean): boolean {
  const held = useSaving(
    ({ snapshot }) => snapshot.packs.size + snapshot.unreadablePacks.size + snapshot.desk.changedAt > 0,
  );
  const [stored, setStored] = useState(false);
  useEffect(() => {
    if (empty) void wholeShelf().then(({ desk }) => setStored(desk.changedAt > 0));
  }, [empty]);
  return held || stored;
}

export function CharactersScreen(): ReactNode {
  const [, navigate] = useLocation();
  const roster = useRoster();
  const unreadable = [...useSaving(({ snapshot }) => snapshot.unreadable).values()];
  const living = roster?.filter((row) => !row.deletedAt) ?? [];
  const deleted = roster?.filter((row) => row.deletedAt) ?? [];
  const empty = roster?.length === 0 && unreadable.length === 0;
  const otherRecords = useOtherRecords(empty);

  return (
    <>
      <title>Quantum Sheet</title>
      <header className="flex flex-wrap items-center gap-x-1 py-2.5 pr-2 pl-4">
        <div className="grow">
          <h1 className="font-display text-[1.75rem] leading-8">Quantum Sheet</h1>
          <p className="text-sm text-muted">
            <OfflineState />
          </p>
        </div>
        {["Settings", "About"].map((label) => (
          <Link
            key={label}
            href={`/${label.toLowerCase()}`}
            className="grid min-h-11 place-items-center px-2 text-[0.9375rem] font-semibold text-muted"
          >
            {label}
          </Link>
        ))}
      </header>
      <main className="flex min-h-0 grow flex-col">
        <Body single>
          {empty && isIosTab() && <SafariWarning empty />}
          {empty && !isIosTab() && <Welcome />}
          {empty && isIos() && isInstalled() && (
            <Callout tone="plain">
              Made one in Safari? Bring it over: copy it there with Menu → Share or copy, then tap Paste here.
            </Callout>
          )}
          {living.length > 0 && (
            <Section title="Characters">
              <List>
                {living.map((row) => (
                  <CharacterRow key={row.id} row={row} />
                ))}
              </List>
            </Section>
          )}
          {unreadable.length > 0 && (
            <Section title="Cannot be opened">
              <List>
                {unreadable.map((record) => (
                  <UnreadableRow key={record.id} record={record} />
                ))}
              </List>
              <Hint>These records are kept exactly as they are, and go into every backup.</Hint>
            </Section>
          )}
          {roster && (!empty || otherRecords) && (
            <Button look="outline" icon={Archive} className="w-full" onClick={offerBackup}>
              Back up everything
            </Button>
          )}
          {roster && !empty && isIosTab() && <SafariWarning empty={false} />}
          <ButtonRow>
            <Link href="/rules" className="button basis-20! bg-card">
              Rules
            </Link>
            <Link href="/party" className="button basis-20! bg-card">
              Party
            </Link>
            <Link href="/referee" className="button basis-20! bg-card">
              Referee
            </Link>
          </ButtonRow>
          {deleted.length > 0 && (
            <Section title="Deleted">
              <List>
                {deleted.map((row) => (
                  <DeletedRow key={row.id} row={row} />
                ))}
              </List>
            </Section>
          )}
          {roster && !isInstalled() && !isIos() && (
            <details className="rounded-2xl bg-card px-3">
              <summary className="py-3.5 font-semibold">Put it on your home screen</summary>
              <div className="pb-3">
                <InstallHelp />
              </div>
            </details>
          )}
        </Body>
        <div className="mx-auto grid w-full max-w-xl gap-2 px-3.5 pt-2 pb-[max(0.875rem,var(--safe-bottom))]">
          <ImportControls />
          <Button look="primary" icon={Plus} onClick={() => navigate("/new")}>
            New character
          </Button>
        </div>
      </main>
    </>
  );
}
