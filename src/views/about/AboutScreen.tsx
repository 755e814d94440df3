import { STANDARD_PACKS } from "@quantum-sheet/rules/content";
import { SRD_ATTRIBUTION } from "@quantum-sheet/rules/sheet";
import type { ReactNode } from "react";
import { Body, Card, Section } from "../../ui/layout.tsx";
import { Page } from "../app/Page.tsx";
import { InstallHelp } from "../parts/InstallHelp.tsx";
import { OfflineState } from "../parts/OfflineState.tsx";

export function AboutScreen(): ReactNode {
  const credits = STANDARD_PACKS.filter((pack) => pack.credit !== SRD_ATTRIBUTION);
  return (
    <Page title="About" subtitle={`Quantum Sheet ${APP_VERSION}`}>
      <Body single>
        <Card className="grid gap-2 leading-snug">
          <p>Your characters are stored on this phone and nowhere else. There is no account and no tracking.</p>
          <p className="text-muted">
            <OfflineState />
          </p>
        </Card>
        <Section title="Credits">
          <Card className="grid gap-3 text-[0.9375rem] leading-snug">
            <p>{SRD_ATTRIBUTION}</p>
            <p>The rules were adapted for this app. It is unofficial, and Stellagama Publishing has not endorsed it.</p>
            {credits.map(({ id, name, credit }) => (
              <p key={id}>
                <strong className="font-semibold">{name}.</strong> {credit}
              </p>
            ))}
            <p>
              The code is under the MIT licence. The Barlow typefaces are under the SIL Open Font License, and the
              Lucide icons under the ISC licence.
            </p>
          </Card>
        </Section>
        <Section title="Installing">
          <Card>
            <InstallHelp />
          </Card>
        </Section>
      </Body>
    </Page>
  );
}
