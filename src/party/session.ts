import { FileError, read } from "@quantum-sheet/rules/base";
import { type Character, groupPool, type Pack, type Settings } from "@quantum-sheet/rules/model";
import * as Y from "yjs";
import { create } from "zustand";
import { parseJson } from "../files/json.ts";
import { useMembers } from "../play/members.ts";
import { notify } from "../play/notices.ts";
import { change, currentSnapshot, useSaving } from "../play/saving.ts";
import type { JournalEntry, Membership, PartyCopy } from "../storage/records.ts";
import { poolLedger, type Snapshot } from "../storage/snapshot.ts";
import { randomHex } from "./invite.ts";
import { Link, type LinkState, markOf } from "./link.ts";
import { Bundle, cardOf, type Throw } from "./records.ts";
import { fateOf, type Shared, SharedState } from "./shared.ts";

const SAVE_DELAY_MS = 400;
export const FATES_SHARED = 40;
/** A new document needs only this many of the latest game sessions. */
const SESSIONS_SHARED = 2;

export interface PartyView extends LinkState {
  shared: Shared;
  /** When this phone last had news of anyone else. 0 is never. */
  heardAt: number;
  seen: PartyCopy["seen"];
}

export const useParty = create<{ view?: PartyView }>(() => ({}));

function throwsOf(entries: readonly JournalEntry[] = []): Throw[] {
  const thrown = entries.flatMap(({ undone, action, lines: [line], at }) =>
    !undone && action && line?.value && /^-?\d+$/.test(line.value)
      ? [{ at, text: line.text.slice(0, 200), total: line.value }]
      : [],
  );
  return thrown.slice(0, 3);
}

/** Keeps one party's document and this phone's records in step. It never writes to a character. */
export class Session {
  readonly state: SharedState;
  membership: Membership;
  private readonly copy: Omit<PartyCopy, "update">;
  private link?: Link;
  private linkState: LinkState = { live: false, present: [] };
  private saving?: ReturnType<typeof setTimeout>;
  private readonly published = new Map<string, unknown>();
  private readonly storing = new Set<string>();
  private readonly toldOf = new Set<string>();

  constructor(membership: Membership, stored: PartyCopy | undefined) {
    const kept = stored?.key === membership.key ? stored : undefined;
    this.membership = membership;
    this.copy = {
      key: membership.key,
      phone: stored?.phone ?? randomHex(4),
      heardAt: kept?.heardAt ?? 0,
      seen: { ...kept?.seen },
    };
    this.state = new SharedState(new Y.Doc(), this.copy.phone);
    if (kept) this.absorb(kept);
    this.state.doc.on("update", () => this.changed());
  }

  /** The phones hold the state between them, so a damaged copy is simply heard again. */
  absorb({ key, update }: PartyCopy): void {
    try {
      if (key === this.copy.key) Y.applyUpdate(this.state.doc, update);
    } catch {
      this.copy.heardAt = 0;
    }
  }

  connect(): void {
    const { relay, key, characters } = this.membership;
    const onChange = (state: LinkState): void => {
      this.noteWhoIsHere();
      this.linkState = state;
      this.changed();
    };
    this.link?.close();
    this.linkState = { live: false, present: [] };
    this.link = relay ? new Link({ url: relay, key, doc: this.state.doc, onChange }) : undefined;
    this.link?.announce(characters);
    this.changed();
  }

  wake(): void {
    this.link?.reconnect();
  }

  private noteWhoIsHere(): void {
    const { live, present } = this.linkState;
    if (live) this.copy.heardAt = Date.now();
    for (const id of present) this.copy.seen[id] = { version: this.copy.seen[id]?.version ?? 0, at: Date.now() };
  }

  private changed(): void {
    const shared = this.state.read();
    for (const { id, version, at } of shared.cards) {
      if (this.copy.seen[id]?.version !== version) this.copy.seen[id] = { version, at: Math.min(at, Date.now()) };
    }
    this.noteWhoIsHere();
    useParty.setState({ view: { ...this.linkState, shared, heardAt: this.copy.heardAt, seen: { ...this.copy.seen } } });
    useMembers.setState({
      members: shared.cards
        .filter(({ gone, dead }) => !gone && !dead)
        .map(({ id, name, skills, initiative, defence }) => ({ id, name, skills, initiative, defence })),
    });
    this.storeEntries(shared);
    this.tellOfGifts(shared);
    this.saving ??= setTimeout(() => void this.save(), SAVE_DELAY_MS);
  }

  /** A gift waits on a tab that its player may not be looking at. */
  private tellOfGifts(shared: Shared): void {
    for (const { id, to, toName, fromName } of shared.parcels) {
      if (!this.membership.characters.includes(to) || fateOf(shared, id) || this.toldOf.has(id)) continue;
      this.toldOf.add(id);
      notify({ text: `${fromName} has sent ${toName} a gift`, detail: "It waits under Hero Points." });
    }
  }

  private storeEntries({ ledger }: Shared): void {
    const party = this.membership.id;
    const known = new Set(currentSnapshot().ledger.map(({ id }) => id));
    const fresh = ledger.filter(({ id }) => !known.has(id) && !this.storing.has(id));
    if (fresh.length === 0 || useSaving.getState().trouble === "newer") return;
    for (const { id } of fresh) this.storing.add(id);
    void change({ characters: [] }, (snapshot) => {
      const stored = new Set(snapshot.ledger.map(({ id }) => id));
      return { ledger: fresh.filter(({ id }) => !stored.has(id)).map((entry) => ({ ...entry, party })) };
    });
  }

  /** Other windows save the same row, so what is there is merged in and not written over. */
  save(): Promise<boolean> {
    clearTimeout(this.saving);
    this.saving = undefined;
    if (useSaving.getState().trouble === "newer") return Promise.resolve(false);
    const update = Y.encodeStateAsUpdate(this.state.doc);
    const copy = { ...this.copy, seen: { ...this.copy.seen } };
    return change({ party: true }, ({ partyCopy, preferences }) => {
      if (preferences.party?.key !== copy.key) return {};
      return {
        partyCopy: {
          ...copy,
          update: new Uint8Array(merged(update, partyCopy?.key === copy.key ? partyCopy.update : undefined)),
        },
      };
    });
  }

  private publishCharacter(
    character: Character,
    recent: readonly JournalEntry[] | undefined,
    inParty: boolean,
    order: number,
  ): void {
    const { id, parcels } = character;
    const last = this.state.cards().find((card) => card.id === id);
    if (!inParty && !last) return;
    this.state.publishCard(
      inParty
        ? cardOf(character, recent ? throwsOf(recent) : (last?.throws ?? []))
        : { ...cardOf(character, []), ...last, gone: true },
      Date.now(),
    );
    this.state.merge({
      parcels: parcels.sent.filter(({ from }) => from === id),
      fates: parcels.closed.slice(-FATES_SHARED).map(({ id: parcelId, fate }) => ({ id: parcelId, fate, order })),
    });
  }

  /** Puts whatever this phone knows, and the document lacks, into it. */
  publish(snapshot: Snapshot): void {
    const before = this.membership.characters;
    this.membership = snapshot.preferences.party ?? this.membership;
    const { characters } = this.membership;
    if (characters.join() !== before.join()) this.link?.announce(characters);
    const ledger = poolLedger(snapshot);
    const { session } = groupPool(ledger);
    this.state.doc.transact(() => {
      this.state.merge({ ledger: ledger.filter((entry) => entry.session > session - SESSIONS_SHARED) });
      for (const id of new Set([...before, ...characters])) {
        const row = snapshot.characters.get(id);
        const inParty = characters.includes(id) && !row?.deletedAt;
        // A row that has not been reread since may be older than what another window has published.
        if (!row || (inParty && this.published.get(id) === row)) continue;
        this.published.set(id, inParty ? row : undefined);
        this.publishCharacter(row.character, snapshot.recent.get(id), inParty, session);
      }
    });
  }

  offer(settings: Settings | undefined, packs: readonly Pack[]): void {
    this.state.offer(settings, packs);
  }

  /** Merges a code from another phone, and resolves once it is stored. */
  async hear(text: string): Promise<void> {
    const bundle = read(Bundle, parseJson(text));
    if (!bundle.party.startsWith(this.membership.id))
      throw new FileError("That code is from another party. Join that party first, with its invite.");
    if (bundle.party !== markOf(this.membership))
      throw new FileError(
        "That code was made under another key. Whoever has the old one must join with the new invite.",
      );
    this.copy.heardAt = Date.now();
    this.state.merge(bundle);
    this.changed();
    await this.save();
  }

  close(): void {
    this.link?.close();
    clearTimeout(this.saving);
    this.state.doc.destroy();
  }
}

function merged(own: Uint8Array, stored: Uint8Array | undefined): Uint8Array {
  // Through a document, which drops what has been overwritten. Merging the updates alone would keep it.
  const doc = new Y.Doc();
  Y.applyUpdate(doc, own);
  try {
    if (stored) Y.applyUpdate(doc, stored);
  } catch {
    return own;
  }
  return Y.encodeStateAsUpdate(doc);
}
