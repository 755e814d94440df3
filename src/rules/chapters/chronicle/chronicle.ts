import type { StoredFact } from "../../model/fact.ts";
import { isSameEvening } from "../../model/pool.ts";
import { type Deed, linesOf, type Teller } from "./lines.ts";

/** What the chronicle reads of a journal entry. */
export interface Happening {
  by: Teller;
  at: number;
  undone?: boolean;
  facts?: readonly StoredFact[];
}

/** One game session of the chronicle. */
export interface Tale {
  /** What `retell` names it by. */
  key: string;
  /** 0 for what came before any game session. */
  number: number;
  at: number;
  lines: string[];
  /** A player has put it in their own words. */
  retold: boolean;
}

interface Sitting {
  /** Phones that had not heard of each other each start the same game session under a key of their own. */
  keys: [string, ...string[]];
  number: number;
  at: number;
  deeds: Deed[];
  retelling?: { text: string; covers: number };
}

const BEFORE_ANY = "the-beginning";

function taleOf({ keys: [key], number, at, deeds, retelling }: Sitting): Tale {
  const own = retelling?.text.split("\n").filter((line) => line.trim()) ?? [];
  // What happens after an edit is added below it.
  const lines = [...own, ...linesOf(deeds.slice(retelling?.covers))];
  return { key, number, at, lines, retold: retelling !== undefined };
}

/** Newest first. The happenings may be from several journals, in any order. */
export function chronicleOf(happenings: readonly Happening[]): Tale[] {
  const standing = happenings
    .filter(({ undone, facts }) => !undone && !facts?.some(({ kind }) => kind === "replaced"))
    .sort((a, b) => a.at - b.at);
  let present: Sitting = { keys: [BEFORE_ANY], number: 0, at: standing[0]?.at ?? 0, deeds: [] };
  const sittings = [present];
  const named = (key: string): Sitting | undefined => sittings.find(({ keys }) => keys.includes(key));
  for (const { by, at, facts = [] } of standing)
    for (const fact of facts) {
      const { kind, name = BEFORE_ANY, amount = 0, text } = fact;
      const sitting = kind === "retelling" || kind === "session" ? named(name) : undefined;
      if (kind === "retelling") {
        if (sitting) sitting.retelling = text === undefined ? undefined : { text, covers: sitting.deeds.length };
      } else if (kind !== "session") present.deeds.push({ ...fact, by });
      else if (sitting) present = sitting;
      else if (amount === present.number && isSameEvening(at, present.at)) present.keys.push(name);
      else {
        present = { keys: [name], number: amount, at, deeds: [] };
        sittings.push(present);
      }
    }
  const tales = sittings.map(taleOf).reverse();
  return tales.filter(({ number, lines, retold }) => number > 0 || lines.length > 0 || retold);
}
