import { read } from "@quantum-sheet/rules/base";
import { groupPool, type Pack, Parcel, readPack, Settings } from "@quantum-sheet/rules/model";
import * as v from "valibot";
import type * as Y from "yjs";
import { parseJson } from "../files/json.ts";
import { type Bundle, Card, type CardContents, Fate, SharedEntry } from "./records.ts";

const MOST_RECORDS = 20_000;
const MOST_CARDS = 50;
const FATES_IN_A_CODE = 12;

/** For what is long and seldom changes, so that it is not validated again on each update. */
function remembering<T>(reader: (value: unknown) => T): (json: string) => T {
  const known = new Map<string, T>();
  return (json) => {
    const value = known.get(json) ?? reader(parseJson(json));
    known.set(json, value);
    return value;
  };
}

/** The valid part of the party's document. */
export interface Shared {
  ledger: SharedEntry[];
  /** The latest of each character, those who have left included. */
  cards: Card[];
  parcels: Parcel[];
  fates: Fate[];
  settings?: Settings;
  packs: Pack[];
}

/**
 * The party's state in a Yjs document. Every value is JSON text, read as an imported file is.
 * Every key has one possible value or one writer, so Yjs never has to pick a winner that matters.
 */
export class SharedState {
  readonly doc: Y.Doc;
  private readonly phone: string;
  private readonly readLedger = remembering((value) => v.parse(SharedEntry, value));
  private readonly readPacks = remembering(readPack);

  constructor(doc: Y.Doc, phone: string) {
    this.doc = doc;
    this.phone = phone;
  }

  private all<T>(map: string, reader: (json: string) => T): T[] {
    return [...this.doc.getMap(map).values()].slice(0, MOST_RECORDS).flatMap((json) => {
      try {
        return typeof json === "string" ? [reader(json)] : [];
      } catch {
        // One bad record from a peer must not hide the rest.
        return [];
      }
    });
  }

  private put(map: string, key: string, value: unknown): void {
    const json = JSON.stringify(value);
    if (this.doc.getMap(map).get(key) !== json) this.doc.getMap(map).set(key, json);
  }

  /** For records that never change once made. */
  private add(map: string, key: string, value: unknown): void {
    if (!this.doc.getMap(map).has(key)) this.put(map, key, value);
  }

  ledger(): SharedEntry[] {
    return this.all("ledger", this.readLedger);
  }

  cards(): Card[] {
    const byAge = this.all("cards", (json) => v.parse(Card, parseJson(json))).sort(
      (a, b) => a.version - b.version || a.at - b.at,
    );
    return [...new Map(byAge.map((card) => [card.id, card])).values()]
      .sort((a, b) => (a.id < b.id ? -1 : 1))
      .slice(0, MOST_CARDS);
  }

  read(): Shared {
    return {
      ledger: this.ledger(),
      cards: this.cards(),
      parcels: this.all("parcels", (json) => read(Parcel, parseJson(json))),
      fates: this.all("fates", (json) => v.parse(Fate, parseJson(json))),
      settings: this.all("settings", (json) => read(Settings, parseJson(json)))[0],
      packs: this.all("packs", this.readPacks),
    };
  }

  publishCard(contents: CardContents, now: number): void {
    const last = this.cards().find(({ id }) => id === contents.id);
    const card = v.parse(Card, { ...contents, version: last?.version ?? 0, at: last?.at ?? now });
    if (JSON.stringify(card) !== JSON.stringify(last))
      this.put("cards", `${contents.id}/${this.phone}`, { ...card, version: card.version + 1, at: now });
  }

  /** Merges by id, so it makes no difference how often or in what order records arrive. */
  merge({ ledger = [], cards = [], parcels = [], fates = [] }: Partial<Omit<Bundle, "party">>): void {
    const known = cards.length > 0 ? this.cards() : [];
    this.doc.transact(() => {
      for (const { id, session, kind, amount, undoes, by } of ledger)
        this.add("ledger", id, { id, session, kind, amount, undoes, by });
      for (const parcel of parcels) this.add("parcels", parcel.id, parcel);
      for (const fate of fates) this.add("fates", `${fate.id}/${fate.fate}`, fate);
      for (const card of cards) {
        if (card.version > (known.find(({ id }) => id === card.id)?.version ?? -1))
          this.put("cards", `${card.id}/${this.phone}`, card);
      }
    });
  }

  offer(settings: Settings | undefined, packs: readonly Pack[]): void {
    this.doc.transact(() => {
      if (settings) this.put("settings", "table", settings);
      for (const pack of packs) this.put("packs", pack.id, pack);
    });
  }
}

export function fateOf({ fates }: Pick<Shared, "fates">, parcelId: string): Fate["fate"] | undefined {
  const known = fates.filter(({ id }) => id === parcelId).map(({ fate }) => fate);
  return (["reclaimed", "taken", "returned"] as const).find((fate) => known.includes(fate));
}

/** What goes into a code. Its size depends on one game session, however many came before. */
export function bundleOf(shared: Shared, party: string): Bundle {
  const { session } = groupPool(shared.ledger);
  const settled = shared.fates.filter(({ id, fate }) => fateOf(shared, id) === fate);
  const latest = settled.filter(({ fate }) => fate !== "returned").sort((a, b) => b.order - a.order);
  return {
    party,
    // Entries of a later session are there when its start was undone, and others need to hear that too.
    ledger: shared.ledger.filter((entry) => entry.session >= session),
    cards: shared.cards.map((card) => ({ ...card, throws: [] })),
    parcels: shared.parcels.filter(({ id }) => !fateOf(shared, id)),
    fates: [...settled.filter(({ fate }) => fate === "returned"), ...latest.slice(0, FATES_IN_A_CODE)],
  };
}
