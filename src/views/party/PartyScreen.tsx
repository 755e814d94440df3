import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { isIosTab } from "../../platform/device.ts";
import { copyText } from "../../platform/files.ts";
import { notify } from "../../play/notices.ts";
import { useGroupPool } from "../../play/open-character.ts";
import { useRoster } from "../../play/roster.ts";
import { Button } from "../../ui/Button.tsx";
import { Body, Callout, Card } from "../../ui/layout.tsx";
import { Page } from "../app/Page.tsx";
import { PoolMeter } from "../hero-points/PoolMeter.tsx";
import { JoinDialog } from "./on-demand.ts";
import { PartySection } from "./PartySection.tsx";

/** The party without a character: for the Referee, and for an invite's link. A link never joins by itself. */
export function PartyScreen({ invited, back }: { invited?: boolean; back?: string }): ReactNode {
  const [, navigate] = useLocation();
  const [link] = useState(location.href);
  const [inThisTab, setInThisTab] = useState(!isIosTab());
  const pool = useGroupPool();
  const roster = useRoster();
  if (invited && !inThisTab) {
    return (
      <Page title="You are invited">
        <Body single>
          <Callout>
            On an iPhone, links open in Safari and not in the installed app. Copy, then open the app, and paste it under
            Hero Points → Join party.
          </Callout>
          <textarea readOnly aria-label="The link" value={link} rows={4} className="field" />
          <Button
            look="primary"
            className="w-full"
            onClick={async () => (await copyText(link)) === "done" && notify({ text: "Copied. Now open the app." })}
          >
            Copy the link
          </Button>
          <Button className="w-full" onClick={() => setInThisTab(true)}>
            I play here in Safari
          </Button>
        </Body>
      </Page>
    );
  }
  return (
    <Page title="Party" back={back}>
      <Body single>
        <Card>{roster && <PoolMeter pool={pool} />}</Card>
        {!invited && <PartySection />}
      </Body>
      {invited && <JoinDialog link={link} onClose={() => navigate("/party", { replace: true })} />}
    </Page>
  );
}
