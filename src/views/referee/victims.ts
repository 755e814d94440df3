import { byId, distinct } from "@quantum-sheet/rules/base";
import { isDropped } from "@quantum-sheet/rules/chapters";
import { isSeat } from "@quantum-sheet/rules/model";
import { useDesk } from "../../play/desk.ts";
import { useMembers, useMembership } from "../../play/members.ts";
import { useKnownMembers } from "./members.ts";

interface Victims {
  party: { id: string; name: string; defence?: number; called: boolean }[];
  /** The ids of those who are played on this phone. */
  others: string[];
  /** The ids of those whom wounds have put out of the fight. */
  dropped: string[];
}

/** The characters within a creature's reach, and how a hit gets to each. */
export function useVictims(): Victims {
  const relay = useMembership()?.relay;
  const members = useMembers().filter(({ present }) => present);
  const known = useKnownMembers();
  const players = distinct([...useDesk().groups.filter(isSeat), ...members.map(({ card }) => card)]);
  const others: string[] = [];
  const party = players.map(({ id, name }) => {
    const { defence, here } = byId(known, id) ?? {};
    const member = members.find(({ card }) => card.id === id);
    // A character whose seat is at another phone is played there, even if this one has a copy.
    const inline = member ? member.here : here;
    if (inline) others.push(id);
    return { id, name, called: Boolean(relay && member && !inline), defence: member?.card.defence ?? defence };
  });
  return { party, others, dropped: known.flatMap(({ id, lifeblood }) => (isDropped(...lifeblood) ? id : [])) };
}
