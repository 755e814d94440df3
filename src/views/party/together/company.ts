import { type Character, type PartyDay, presetSettings, type Settings } from "@quantum-sheet/rules/model";
import { useState } from "react";
import { dayToEnd } from "../../../party/index.ts";
import { useMembers } from "../../../play/members.ts";
import { currentSnapshot, useSaving } from "../../../play/saving.ts";
import { usePartySettings } from "../../../play/seat.ts";
import { type Choosing, idsOf, useWho } from "../members/Who.tsx";

export interface TogetherDialog {
  /** A character on this phone, or `REFEREE`. */
  actor: string;
  onClose(): void;
}

/** Who does something together, and when. */
export interface Company {
  who: Choosing;
  ids: string[];
  of: PartyDay;
  settings: Settings;
  /** The actor, unless that is the Referee. */
  character?: Character;
}

export function useCompany(actor: string): Company {
  // If someone else ends the day while a dialog is open, it must not end the next one.
  const [of] = useState(() => dayToEnd(currentSnapshot()));
  const who = useWho(useMembers());
  const character = useSaving(({ snapshot }) => snapshot.characters.get(actor)?.character);
  const settings = usePartySettings();
  return {
    who,
    of,
    character,
    ids: idsOf(who.chosen),
    settings: character?.settings ?? settings ?? presetSettings("wasteland"),
  };
}
