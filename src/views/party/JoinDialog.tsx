import { ScanLine } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { isInvite, joinParty, readInvite } from "../../party/index.ts";
import { reasonOf } from "../../play/notices.ts";
import { PlayingContext } from "../../play/open-character.ts";
import { usePreference, useRoster } from "../../play/roster.ts";
import { Button } from "../../ui/Button.tsx";
import { Toggle, Toggles, toggled } from "../../ui/choices.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Callout, Hint } from "../../ui/layout.tsx";
import { Scanner } from "./Scanner.tsx";

function carriedBy(text: string): string {
  try {
    const { relay } = readInvite(text);
    return relay
      ? `Your card and the pool will go through the relay at ${new URL(relay).host}.`
      : "This party trades codes, with no network.";
  } catch {
    return "";
  }
}

export function JoinDialog({ link = "", onClose }: { link?: string; onClose(): void }): ReactNode {
  const open = use(PlayingContext)?.character.id;
  const roster = useRoster()?.filter((row) => !row.deletedAt) ?? [];
  const party = usePreference("party");
  const [text, setText] = useState(link);
  const [picked, setPicked] = useState<string[]>();
  const [scanning, setScanning] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const seated = picked ?? (open ? [open] : roster.slice(0, 1).map(({ id }) => id));
  async function join(): Promise<void> {
    try {
      if (await joinParty(readInvite(text), seated)) onClose();
    } catch (error) {
      setRefusal(reasonOf(error));
    }
  }
  function scanned(code: string): void {
    if (!isInvite(code)) return;
    setText(code);
    setScanning(false);
  }
  return (
    <Dialog
      title="Join a party"
      subtitle={party ? "This phone is in one party at a time." : "Paste the link, or scan it from a friend's phone."}
      tall
      onClose={onClose}
    >
      <TextField label="Invite" maxLength={2000} autoCapitalize="none" value={text} onChange={setText} />
      {refusal && (
        <Callout tone="bad" alert>
          {refusal}
        </Callout>
      )}
      <Hint>{carriedBy(text)} Notes and gear stay private.</Hint>
      {!open && (
        <Toggles>
          {roster.map(({ id, character }) => (
            <Toggle key={id} on={seated.includes(id)} onChange={(on) => setPicked(toggled(seated, id, on))}>
              {character.name}
            </Toggle>
          ))}
        </Toggles>
      )}
      <Button look="primary" onClick={() => void join()}>
        Join
      </Button>
      {scanning ? (
        <Scanner onScan={scanned} />
      ) : (
        <Button icon={ScanLine} onClick={() => setScanning(true)}>
          Scan it
        </Button>
      )}
    </Dialog>
  );
}
