import { REFEREE } from "@quantum-sheet/rules/model";
import { expect, test } from "vitest";
import { hero } from "../rules/testing.ts";
import { makePartyCode } from "./carriers/party-code.ts";
import { catchUp, INVITE, Phone, playEvening, table } from "./testing.ts";

const NAMES = ["Mara Venn", "Junis", "Eskik the Tall", "Orrus", "Ash", "Bellwether", "Tamsin Oake"];
const SKILLS = ["combat", "physical", "survival", "stealth", "social", "knowledge", "technical"];
/** Half a year has each kind of mishap. Three take a minute. */
const WEEKS = Number(process.env.WEEKS ?? 26);

const bytes = (value) => JSON.stringify(value).length;

async function sizes(phones) {
  const [lead] = phones;
  const code = await makePartyCode(INVITE.key, { by: lead.party.writer, records: lead.state.records });
  return { records: phones.map(({ record }) => bytes(record)), pictures: code.frames.length };
}

test(`after ${WEEKS} weeks of play, the records are no larger and seven players' code is 4 pictures`, async () => {
  const at = table(7);
  const players = NAMES.map((name) => {
    const skills = Object.fromEntries([0, 1, 2, 3].map(() => [at.pick(SKILLS), at.below(4)]));
    return new Phone(at, hero({ name, skills, id: at.id(), money: 900, rations: at.below(20) }));
  });
  const phones = [new Phone(at).start(), ...players.map((phone) => phone.join())];
  expect(phones[0].id).toBe(REFEREE);
  catchUp(...phones);
  const weeks = [];
  for (let week = 0; week < WEEKS; week++) {
    playEvening(phones, week);
    weeks.push(await sizes(phones));
  }
  const [first, last] = [weeks[0], weeks.at(-1)];
  const total = ({ records }) => records.reduce((sum, each) => sum + each);
  expect(phones[0].pool.number).toBe(WEEKS);
  expect(total(last) / total(first)).toBeLessThanOrEqual(1.2);
  expect(Math.max(...last.records) / Math.max(...first.records)).toBeLessThanOrEqual(1.2);
  expect(Math.max(...weeks.map(({ pictures }) => pictures))).toBeLessThanOrEqual(4);
}, 180_000);
