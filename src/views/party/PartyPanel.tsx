import { QrCode as QrIcon, ScanLine } from "lucide-react";
import { type ReactNode, use, useEffect, useState } from "react";
import {
  bundleOf,
  followParty,
  inviteLink,
  markOf,
  type PartyView,
  seatCharacter,
  useParty,
} from "../../party/index.ts";
import { PlayingContext } from "../../play/open-character.ts";
import type { Membership } from "../../play/roster.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Lines } from "../../ui/Lines.tsx";
import { Callout, Card, Empty, List, Section } from "../../ui/layout.tsx";
import { CodeDialog, CopyButton, QrCode } from "./CodeDialog.tsx";
import { ago, MemberCard } from "./MemberCard.tsx";
import { Offers } from "./Offers.tsx";
import { PartySettings } from "./PartySettings.tsx";
import { ScanDialog } from "./ScanDialog.tsx";

const CLOCK_MS = 20_000;
const THROWS_SHOWN = 6;

function freshness({ live, heardAt }: PartyView, { relay }: Membership, now: number): string {
  if (live) return "Live";
  return `${relay ? "Not connected" : "By codes"} · ${heardAt ? `as of ${ago(heardAt, now)}` : "no news yet"}`;
}

interface PartyPanelProps {
  party: Membership;
  join: ReactNode;
  /** The dialog for joining has a field of the same name. */
  hideInvite: boolean;
}

export function PartyPanel({ party, join, hideInvite }: PartyPanelProps): ReactNode {
  const character = use(PlayingContext)?.character;
  const view = useParty((state) => state.view);
  const [open, setOpen] = useState<{ news: string } | "scan" | "invite" | "settings">();
  const [, setTick] = useState(0);
  useEffect(() => {
    void followParty();
    const timer = setInterval(() => setTick(Date.now()), CLOCK_MS);
    return () => clearInterval(timer);
  }, []);
  if (!view) return null;

  const now = Date.now();
  const close = (): void => setOpen(undefined);
  const link = inviteLink(party, location.origin + location.pathname);
  const cards = view.shared.cards.filter(({ gone }) => !gone).sort((a, b) => a.name.localeCompare(b.name));
  const throws = cards
    .flatMap(({ name, throws }) => throws.map((each) => ({ ...each, name })))
    .sort((a, b) => b.at - a.at);
  const seen = (id: string): string =>
    party.characters.includes(id)
      ? "on this phone"
      : view.present.includes(id)
        ? "here now"
        : `last seen ${ago(view.seen[id]?.at ?? now, now)}`;

  return (
    <>
      <Section
        title="Party"
        aside={
          <span role="status" className={view.live ? "font-semibold text-good" : "text-warn"}>
            {freshness(view, party, now)}
          </span>
        }
      >
        {view.refusal && <Callout alert>The relay refused: {view.refusal}</Callout>}
        {cards.length === 0 && <Empty>Nobody yet. Show the link below to your players.</Empty>}
        <List>
          {cards.map((card) => (
            <MemberCard key={card.id} card={card} seen={seen(card.id)} />
          ))}
        </List>
        {character && !party.characters.includes(character.id) && (
          <Button onClick={() => void seatCharacter(character.id, true)}>Bring {character.name} in</Button>
        )}
        <ButtonRow>
          <Button
            small
            icon={QrIcon}
            onClick={() => setOpen({ news: JSON.stringify(bundleOf(view.shared, markOf(party))) })}
          >
            Show my code
          </Button>
          <Button small icon={ScanLine} onClick={() => setOpen("scan")}>
            Scan a code
          </Button>
        </ButtonRow>
      </Section>
      <Offers shared={view.shared} />
      {throws.length > 0 && (
        <Section title="Recent throws">
          <Card className="py-2">
            <Lines
              compact
              lines={throws
                .slice(0, THROWS_SHOWN)
                .map(({ name, text, total }) => ({ text: `${name}: ${text}`, value: total }))}
            />
          </Card>
        </Section>
      )}
      <Card className="grid gap-2">
        {!hideInvite && (
          <div className="grid gap-1">
            <label htmlFor="invite" className="text-sm text-muted">
              Invite
            </label>
            <input id="invite" readOnly value={link} onFocus={({ target }) => target.select()} className="field" />
          </div>
        )}
        <ButtonRow>
          <CopyButton text={link}>Copy the link</CopyButton>
          <Button small icon={QrIcon} onClick={() => setOpen("invite")}>
            Show the link
          </Button>
          <Button small look="outline" onClick={() => setOpen("settings")}>
            Party settings
          </Button>
          {join}
        </ButtonRow>
      </Card>
      {typeof open === "object" && (
        <CodeDialog
          title="Your news"
          subtitle="The pool, the cards and any gifts, as this phone knows them."
          text={open.news}
          onClose={close}
        />
      )}
      {open === "scan" && <ScanDialog onClose={close} />}
      {open === "settings" && <PartySettings party={party} onClose={close} />}
      {open === "invite" && (
        <Dialog
          title="Come and join"
          subtitle="On the other phone: Hero Points → Join party → Scan it."
          onClose={close}
        >
          <QrCode text={link} />
        </Dialog>
      )}
    </>
  );
}
