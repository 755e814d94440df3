import { type ReactNode, use, useState } from "react";
import { changeKey, leaveParty, offerTable, seatCharacter, setRelay } from "../../party/index.ts";
import { notify, notifyRefusal } from "../../play/notices.ts";
import { PlayingContext } from "../../play/open-character.ts";
import type { Membership } from "../../play/roster.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Hint, List, Row } from "../../ui/layout.tsx";

export function PartySettings({ party, onClose }: { party: Membership; onClose(): void }): ReactNode {
  const character = use(PlayingContext)?.character;
  const [relay, setTyped] = useState(party.relay);
  async function attempt(change: () => unknown, done: string): Promise<void> {
    try {
      await change();
      onClose();
      notify({ text: done });
    } catch (error) {
      notifyRefusal(error);
    }
  }
  const resend = "Give the new link to everyone who stays.";
  return (
    <Dialog title="Party settings" tall onClose={onClose}>
      <TextField
        label="Relay address"
        placeholder="wss://example.org/relay"
        autoCapitalize="none"
        inputMode="url"
        value={relay}
        onChange={setTyped}
      />
      <Hint>
        A relay keeps the party live. Installed phones need it on wss://, and its owner can read what the party shares.
        Leave it empty to use codes alone.
      </Hint>
      <Button onClick={() => void attempt(() => setRelay(relay), `The address travels in the link. ${resend}`)}>
        Use this address
      </Button>
      <List>
        <Row
          title="Offer my settings and packs"
          detail="Each player chooses whether to take them."
          onClick={() => void attempt(() => offerTable(character), "They are on offer.")}
        />
        <Row
          title="Change the key"
          detail="Drops whoever does not get the new link."
          onClick={() => void attempt(changeKey, resend)}
        />
        {character && party.characters.includes(character.id) && (
          <Row
            title={`Take ${character.name} out`}
            detail="This phone stays in the party."
            onClick={() =>
              void attempt(() => seatCharacter(character.id, false), `${character.name} is out of the party.`)
            }
          />
        )}
        <Row
          title="Leave the party"
          detail="This phone goes back to its own pool."
          onClick={() => void attempt(leaveParty, "You have left the party.")}
        />
      </List>
    </Dialog>
  );
}
