import { useMembership } from "../../play/members.ts";
import { useDraft } from "../../ui/use-draft.ts";

/** Whether the Referee's loot goes straight to a party's stash, and the switch that keeps it behind the screen. */
export function useToStash(): { inParty: boolean; toStash: boolean; setHidden(hidden: boolean): void } {
  const inParty = useMembership() !== undefined;
  const [hidden, setHidden] = useDraft("loot-behind-the-screen", Boolean, () => false);
  return { inParty, setHidden, toStash: inParty && !hidden };
}
