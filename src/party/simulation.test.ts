import { RuleError } from "@quantum-sheet/rules/base";
import { gainXp, reclaimParcel, spendHeroPoint } from "@quantum-sheet/rules/chapters";
import { expect, test } from "vitest";
import { newestEntry, rowOf } from "../storage/snapshot.ts";
import { speaksFor } from "../sync/membership.ts";
import { declining, keeping, readdressing, takingBack } from "./changes/answering.ts";
import { markingAway, takingTheLead } from "./changes/leading.ts";
import { catchUp, HOUR, Phone, partyOfPhones, table, WEEK } from "./testing.ts";

const NAMES = ["ash", "bo", "cy", "dee", "eli", "fay"];
const SKEWS = [0, 0, 90_000, -20 * 60_000, 26 * HOUR, -52 * WEEK];
const GOODS = ["money", "rations"];

/** Six phones over a network that delays, repeats, reorders and loses. */
class Simulation {
  inFlight = [];
  /** Every call that was sent, by id. */
  sent = new Map();
  /** How many times each call stands played. */
  plays = new Map();
  heardOf = new Set();

  constructor(seed) {
    this.table = table(seed);
    this.phones = partyOfPhones(NAMES, { rations: 100 }, this.table);
    for (const [index, phone] of this.phones.entries()) phone.skew = SKEWS[index];
  }

  /** Does something, and notes what it did to calls. A refusal is an ordinary outcome of a random tap. */
  attempt(phone, act) {
    const standing = () =>
      (phone.snapshot.recent.get(phone.id) ?? []).flatMap(({ undo, undone }) =>
        undo?.answers ? [[undo.actionId, { id: undo.answers.id, undone: Boolean(undone) }]] : [],
      );
    const before = new Map(standing());
    try {
      act();
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
    }
    for (const [action, { id, undone }] of standing()) {
      if ((before.get(action)?.undone ?? true) === undone) continue;
      this.plays.set(id, (this.plays.get(id) ?? 0) + (undone ? -1 : 1));
      expect(this.plays.get(id), `plays of ${id}`).toBeLessThanOrEqual(1);
    }
    this.note(phone);
  }

  note({ snapshot: { membership, played } }) {
    for (const { call } of membership.calls) this.sent.set(call.id, call);
    for (const { call } of membership.settled) this.heardOf.add(call.id);
    for (const id of played.keys()) this.heardOf.add(id);
  }

  answer(phone, incoming) {
    const { state, call } = incoming;
    if (state === "undone")
      return newestEntry(phone.snapshot, phone.id)?.undo?.answers?.id === call.id && this.table.below(2)
        ? phone.undo()
        : phone.step(keeping(call));
    return this.table.below(4) ? phone.play(incoming) : phone.step(declining(call));
  }

  reclaim(phone) {
    for (const { id } of phone.parcels.filter(({ returned }) => returned)) phone.act(reclaimParcel, { id });
  }

  /** The old phone is switched off for good, with its last news perhaps still in the air. */
  moveToNewPhone(phone, backup) {
    this.inFlight.push({ news: phone.news });
    this.lastWords.push({ news: phone.news });
    const next = Object.assign(new Phone(this.table), { id: phone.id, skew: phone.skew }).restore(backup);
    this.phones[this.phones.indexOf(phone)] = next;
    this.table.now += 60_000;
    return next.join();
  }

  lastWords = [];

  tap() {
    const { pick, below } = this.table;
    const phone = pick(this.phones);
    const other = pick(NAMES.filter((name) => name !== phone.id));
    const open = phone.party?.calls ?? [];
    const waiting = phone.inbox.filter(({ state }) => state !== "queued");
    const taps = [
      [10, () => phone.give(other, 1 + below(9), pick(GOODS))],
      [
        6,
        () =>
          phone.ask(
            [other, pick(NAMES)].filter((id, at, all) => all.indexOf(id) === at),
            gainXp,
            { xp: 1 },
          ),
      ],
      [24, () => waiting.length > 0 && this.answer(phone, pick(waiting))],
      [7, () => newestEntry(phone.snapshot, phone.id)?.undo && phone.undo()],
      [3, () => rowOf(phone.snapshot, phone.id).redo?.length && phone.redo()],
      [2, () => open.length > 0 && phone.step(takingBack(pick(open).call.id))],
      [4, () => this.reclaim(phone)],
      [3, () => phone.act(spendHeroPoint, { payer: "group" })],
      [1, () => phone.startSession()],
      [2, () => phone.step(takingTheLead)],
      [1, () => phone.step(markingAway(other, below(2) === 0))],
      [1, () => phone.party && phone.leave()],
      [phone.party ? 1 : 40, () => phone.join()],
      [1, () => phone.restore(phone.backup)],
      [1, () => below(3) === 0 && this.note(this.moveToNewPhone(phone, phone.backup))],
    ];
    const [, act] = pick(taps.flatMap((each) => Array(each[0]).fill(each)));
    this.attempt(phone, act);
    const own = [phone.record];
    if (below(5)) this.inFlight.push({ news: below(3) ? JSON.stringify(own) : phone.news });
  }

  deliver() {
    const { pick, below } = this.table;
    if (this.inFlight.length === 0) return;
    const message = below(3) ? pick(this.inFlight.slice(-6)) : pick(this.inFlight);
    for (const phone of this.phones) if (below(2)) this.attempt(phone, () => phone.hear(message));
  }

  /** Everyone meets, and answers all that waits. The Referee gives the word where a phone has gone for good. */
  settle() {
    for (let turns = 0; turns < 200; turns++) {
      for (const phone of this.phones) (phone.party ? phone : phone.join()).hear(...this.lastWords);
      this.lastWords = [];
      catchUp(...this.phones);
      const before = this.phones.map(({ snapshot }) => snapshot);
      for (const phone of this.phones) {
        if (phone.party.seats.length === 0) phone.seat();
        for (const { call } of phone.party.calls) {
          const holder = this.phones.find(({ id }) => id === call.to);
          const seat = phone.state.seats.get(call.to);
          if (seat?.writer === holder.party.writer && !speaksFor(holder.party, call.writer))
            phone.step(readdressing(call.id));
        }
        const next = () => phone.inbox.find(({ state }) => state !== "queued");
        while (next()) this.attempt(phone, () => this.answer(phone, next()));
        this.attempt(phone, () => this.reclaim(phone));
      }
      if (this.phones.every(({ snapshot }, index) => snapshot === before[index])) return;
    }
    throw new Error("The party never settles");
  }

  /** What the characters hold, and what is on its way and has not been taken. */
  total(what) {
    const taken = ({ id, to }) => {
      const { snapshot, character } = this.phones.find((phone) => phone.id === to);
      const known = ["played", "kept", "returned"].includes(snapshot.played.get(id)?.fate);
      return known || character.parcels.closed.some((each) => each.id === id);
    };
    const held = this.phones.map(({ character }) => character[what]);
    const parcels = this.phones.flatMap(({ parcels }) => parcels).filter((parcel) => parcel.returned || !taken(parcel));
    return [...held, ...parcels.map(({ gift }) => gift[what])].reduce((sum, each) => sum + each);
  }
}

function viewOf({ state, pool }) {
  const seats = [...state.seats.values()].sort((a, b) => (a.card.id < b.card.id ? -1 : 1));
  return { seats, leader: state.leader, lead: state.lead, pool: [pool.number, pool.points, pool.present] };
}

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 8) }, (_, seed) => seed + 1);

test.each(SEEDS)("six phones converge, play each call once, and conserve goods (seed %i)", (seed) => {
  const simulation = new Simulation(seed);
  const { phones, table } = simulation;
  let expected = GOODS.map((what) => simulation.total(what));
  expect(expected).toEqual([600, 600]);
  for (let evening = 0; evening < 3; evening++) {
    const unlucky = table.below(phones.length);
    let backup = "";
    for (let tap = 0; tap < 150; tap++) {
      if (tap === 75) backup = phones[unlucky].backup;
      simulation.tap();
      simulation.deliver();
    }
    simulation.settle();
    expect(phones.flatMap(({ parcels }) => parcels)).toEqual([]);
    expect(GOODS.map((what) => simulation.total(what))).toEqual(expected);
    expect(phones.flatMap(({ party }) => party.calls)).toEqual([]);
    expect([...simulation.sent.keys()].filter((id) => !simulation.heardOf.has(id))).toEqual([]);
    for (const phone of phones) expect(viewOf(phone)).toEqual(viewOf(phones[0]));
    expect(viewOf(phones[0]).seats.map(({ writer }) => writer)).toEqual(phones.map(({ party }) => party.writer));

    // A restore rewinds a character. Goods are conserved from there on.
    const phone = phones[unlucky];
    if (table.below(2)) {
      // Undoing the restore would be a rewinding of its own.
      phone.snapshot = { ...phone.restore(backup).snapshot, recent: new Map() };
    } else {
      const remembered = JSON.parse(backup).played.map(({ id }) => id);
      for (const id of phone.snapshot.played.keys()) if (!remembered.includes(id)) simulation.plays.delete(id);
      simulation.moveToNewPhone(phone, backup);
    }
    expected = GOODS.map((what) => simulation.total(what));
    table.now += WEEK;
  }
  expect([...simulation.plays.values()].filter((count) => count === 1).length).toBeGreaterThan(20);
});
