import { type Character, groupPool, handedOver, type Pack } from "@quantum-sheet/rules/model";
import * as v from "valibot";
import { notify } from "../play/notices.ts";
import { change, currentSnapshot } from "../play/saving.ts";
import type { Membership } from "../storage/records.ts";
import { poolLedger } from "../storage/snapshot.ts";
import { currentSession, followParty } from "./follow.ts";
import { type Invite, newKey, randomHex, relayAddress } from "./invite.ts";

/** Packs travel inside the shared document, which a relay caps. */
const MOST_OFFERED_BYTES = 500_000;
const GOODBYE_MS = 300;

/** The relay that this app's own host names, if it names one. The file is precached, so this works offline. */
async function hostsRelay(): Promise<string> {
  try {
    const { relay } = v.parse(v.object({ relay: v.string() }), await (await fetch("relay.json")).json());
    return relay && relayAddress(new URL(relay, location.href).href);
  } catch {
    return "";
  }
}

async function setMembership(next: (party: Membership | null) => Membership | null): Promise<boolean> {
  await followParty();
  return change({ characters: [] }, ({ preferences }) => ({ preferences: { party: next(preferences.party) } }));
}

/** Offers a character's settings, and this phone's packs that are switched on, to whoever is in the party. */
export function offerTable(character: Character | undefined): void {
  const packs: Pack[] = [];
  for (const row of currentSnapshot().packs.values()) {
    if (!row.on) continue;
    const pack = handedOver(row.pack);
    if (JSON.stringify([...packs, pack]).length <= MOST_OFFERED_BYTES) packs.push(pack);
    else notify({ text: `${pack.name} is too large to offer. Hand it over as a file.` });
  }
  currentSession().offer(character?.settings, packs);
}

/** The game session in progress carries over into the party's pool. */
export async function startParty(character: Character | undefined): Promise<void> {
  const party = {
    id: randomHex(6),
    key: newKey(),
    relay: await hostsRelay(),
    characters: character ? [character.id] : [],
  };
  await followParty();
  const started = await change({ characters: party.characters }, (snapshot) => {
    const { session, present, moves } = groupPool(poolLedger(snapshot));
    const start = { id: "", session, kind: "start", amount: present, by: character?.name ?? "" } as const;
    const ledger = [...(session > 0 ? [start] : []), ...moves].map((entry, index) => ({
      ...entry,
      id: `${party.id}:${index}`,
      party: party.id,
    }));
    return { ledger, preferences: { party } };
  });
  if (started) offerTable(character);
}

/** With a new invite to the same party, the characters who were in it stay in. */
export function joinParty(invite: Invite, characterIds: readonly string[]): Promise<boolean> {
  return setMembership((party) => ({
    ...invite,
    characters: [...new Set([...(party?.id === invite.id ? party.characters : []), ...characterIds])],
  }));
}

export function seatCharacter(id: string, seated: boolean): Promise<boolean> {
  return setMembership(
    (party) =>
      party && { ...party, characters: [...party.characters.filter((each) => each !== id), ...(seated ? [id] : [])] },
  );
}

export function setRelay(typed: string): Promise<boolean> {
  const relay = relayAddress(typed);
  return setMembership((party) => party && { ...party, relay });
}

/** Whoever is not given the new invite hears nothing more. */
export function changeKey(): Promise<boolean> {
  const key = newKey();
  return setMembership((party) => party && { ...party, key });
}

export async function leaveParty(): Promise<void> {
  await setMembership((party) => party && { ...party, characters: [] });
  // Long enough for a live connection to tell the others.
  await new Promise((resolve) => setTimeout(resolve, GOODBYE_MS));
  await setMembership(() => null);
}
