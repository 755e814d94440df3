import type { ReactNode } from "react";
import { isInstalled, isIos, isIosTab } from "../../platform/device.ts";
import { Callout } from "../../ui/layout.tsx";
import { InstallHelp } from "../parts/InstallHelp.tsx";

export function SafariWarning({ empty }: { empty: boolean }): ReactNode {
  return (
    <Callout>
      {empty ? "Install the app before you make a character." : "Install the app to keep your characters."} Safari can
      erase whatever is stored in a tab that goes unused for a while.
      <InstallHelp />
    </Callout>
  );
}

/** What a phone with no character shows. */
export function Welcome(): ReactNode {
  if (isIosTab()) return <SafariWarning empty />;
  return (
    <>
      <div className="grid justify-items-center gap-3 px-4 pt-[10dvh] pb-6 text-center short:py-0">
        <img src="icon.svg" alt="" width={112} height={112} className="rounded-3xl short:hidden" />
        <p className="font-display text-3xl">Quicker than paper</p>
        <p className="max-w-xs leading-snug text-muted">
          A character sheet for Quantum Engine games. It does the sums, takes your own dice, and needs no account or
          signal.
        </p>
      </div>
      {isIos() && isInstalled() && (
        <Callout tone="plain">
          Made one in Safari? Bring it over: copy it there with Menu → Share or copy, then tap Paste here.
        </Callout>
      )}
    </>
  );
}
