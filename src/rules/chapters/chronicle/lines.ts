import { sum } from "../../base/numbers.ts";
import { isolated, plural } from "../../base/words.ts";
import type { Fact, StoredFact } from "../../model/fact.ts";
import { formatAmount } from "../../model/gift.ts";

/** Whose journal a fact is from. The Referee has no name here, and speaks for the party. */
export interface Teller {
  id: string;
  name?: string;
}

export type Deed = StoredFact & { by: Teller };

/** A longer list ends in a count, so that a game session stays a few lines. */
const MOST_NAMED = 6;

function listed(parts: readonly string[]): string {
  const rest = parts.length - (MOST_NAMED - 1);
  const shown = parts.length > MOST_NAMED ? [...parts.slice(0, MOST_NAMED - 1), `${rest} more`] : parts;
  return [shown.slice(0, -1).join(", "), shown.at(-1)].filter(Boolean).join(" and ");
}

function only(deeds: readonly Deed[], kind: Fact["kind"]): Deed[] {
  return deeds.filter((deed) => deed.kind === kind);
}

function total(deeds: readonly Deed[]): number {
  return sum(deeds.map(({ amount = 0 }) => amount));
}

function namesIn(deeds: readonly Deed[]): string[] {
  return [...new Set(deeds.flatMap(({ name }) => name ?? []))];
}

function byTeller(deeds: readonly Deed[]): Deed[][] {
  return [...new Set(deeds.map(({ by }) => by.id))].map((id) => deeds.filter(({ by }) => by.id === id));
}

/** Companions share their road and their foes, so those are counted once. */
function shared(deeds: readonly Deed[]): number {
  return Math.max(0, ...byTeller(deeds).map(total));
}

function counted(deeds: readonly Deed[], count = total): string[] {
  return namesIn(deeds).map((name) => {
    const amount = count(deeds.filter((deed) => deed.name === name));
    return amount > 1 ? `${isolated(name)} ×${amount}` : name;
  });
}

function roadLine(deeds: readonly Deed[]): string | false {
  const legs = only(deeds, "travel");
  const [km, days, terrains] = [shared(legs), shared(only(deeds, "days")), namesIn(legs)];
  if (km === 0) return days > 0 && `${plural(days, "day")} passed.`;
  const through = terrains.length > 0 ? ` (${terrains.join(", ").toLowerCase()})` : "";
  return `Travelled ${km} km${days > 0 ? ` in ${plural(days, "day")}` : ""}${through}.`;
}

function foesLine(deeds: readonly Deed[]): string | false {
  const [foes, felled] = [counted(only(deeds, "foe"), shared), counted(only(deeds, "felled"), shared)];
  const fights = shared(only(deeds, "fight"));
  const parts = [
    foes.length > 0 ? `Fought ${listed(foes)}.` : fights > 0 && `Had ${plural(fights, "fight")}.`,
    felled.length > 0 && `Felled ${listed(felled)}.`,
  ];
  return parts.filter(Boolean).join(" ");
}

function sentence(own: readonly Deed[], clauses: readonly (string | false)[]): string | false {
  const said = clauses.filter(Boolean);
  return said.length > 0 && `${own[0]?.by.name ?? "The party"} ${said.join(", and ")}.`;
}

function clause(verb: string, parts: readonly string[]): string | false {
  return parts.length > 0 && `${verb} ${listed(parts)}`;
}

function findsLine(own: readonly Deed[]): string | false {
  const money = only(own, "money");
  const purse = money.length > 0 ? [formatAmount(total(money), money.at(-1)?.name)] : [];
  return sentence(own, [
    clause("found", [...purse, ...counted(only(own, "find"))]),
    clause("bought", counted(only(own, "purchase"))),
  ]);
}

function woundsLine(own: readonly Deed[]): string | false {
  const hits = only(own, "hit");
  const dealers = namesIn(hits.filter(({ amount }) => amount));
  // "From" would lay the nameless hits at the named dealers' door too.
  const from = hits.every(({ name, amount }) => name || !amount) ? " from" : ", some from";
  return sentence(own, [
    total(hits) > 0 && `took ${total(hits)} damage${clause(from, dealers) || ""}`,
    clause("was badly hurt:", namesIn(only(own, "wound"))),
  ]);
}

function fateLine(own: readonly Deed[]): string | false {
  return sentence(own, [
    clause("rose to", namesIn(only(own, "rank")).slice(-1)),
    clause("mutated:", namesIn(only(own, "mutation"))),
    clause("died:", namesIn(only(own, "death")).slice(-1)),
  ]);
}

/** The road, the foes, and then each character's finds, wounds and fate. */
export function linesOf(deeds: readonly Deed[]): string[] {
  const each = [findsLine, woundsLine, fateLine].flatMap((line) => byTeller(deeds).map(line));
  return [roadLine(deeds), foesLine(deeds), ...each].flatMap((line) => line || []);
}
