import { type OutcomeInput, TABLE } from "@quantum-sheet/rules/model";
import type { Names } from "./names.ts";
import { MONEY } from "./phrases.ts";
import { amountOf, DICE } from "./tokens.ts";

const AMOUNT = String.raw`${DICE}|\d{1,3},\d{3}|\d{1,6}`;
const LEADING = new RegExp(
  `^(${AMOUNT}) ?(?:[x×] |(?<= )|(?=(?:${MONEY})$))(?:(?:units?|doses?|pieces?) of )?(.+)`,
  "iu",
);
const BRACKETED = new RegExp(String.raw`^(.+?) ?(?:\((${AMOUNT})( days?)?\)|[x×] ?(${AMOUNT})$)`, "iu");
const ALONE = new RegExp(String.raw`^\(?(${AMOUNT})(?:\)|\.?$| (?:units|doses|of them)\b)`, "iu");
const COINS = new RegExp(`^(?:${MONEY})(?: in .+)?$`, "i");
const FOOD = /^(?:days?['’]?s? (?:worth )?of (?:\w+ )?(?:food|rations)|rations?|food)\b(?: and water)?$/i;
const NOTHING = /^(?:no|none|nothing|empty)\b|\b(?:or|if|unless|chance)\b|\d\+(?!\d)|^\P{L}*$/iu;

/** Finds that the rules roll for. */
const DRAWN = [
  [/^magic(?:al)? items?$/i, TABLE.magicCategories],
  [/^relics?$/i, TABLE.relics],
] as const;

export type Sought = "item" | "creature" | undefined;

/** A name with no brackets or stars. */
export function bareName(name: string): string {
  return name.replace(/\([^()]*\)|\*/g, "").trim() || name;
}

function thingIn(words: string, sought: Sought, names: Names, given?: string): OutcomeInput | undefined {
  const [, lead, rest = ""] = LEADING.exec(words) ?? [];
  const [, head, inBrackets, days, times] = BRACKETED.exec(words) ?? [];
  const known = (name: string): Sought =>
    (["creature", "item"] as const).find((kind) => (sought ?? kind) === kind && names.has(kind, name));
  // The 50 of "50 feet of cable" and the 12 of "12 gauge shotgun" are no amounts.
  const counts =
    lead && (/d/i.test(lead) || lead === "1" || /^\S+s\b|s$/.test(rest) || known(rest) || COINS.test(rest));
  const written = counts ? lead : (inBrackets ?? times ?? given);
  const amount = written && amountOf(written);
  if (written && !amount) return undefined;
  const whole = bareName(counts ? rest : (head ?? words));
  const name = known(whole) ? whole : whole.replace(/^(?:an?|the|some) /i, "");

  if (amount && COINS.test(name)) return { kind: "gain", pool: "money", amount };
  if (amount && (FOOD.test(name) || (days && /food|ration/i.test(name))))
    return { kind: "gain", pool: "rations", amount };
  if (days) return undefined;
  const kind = known(name);
  if (kind && (sought || amount)) return names.link(kind, name, amount);
  const drawn = DRAWN.find(([pattern]) => pattern.test(name));
  if (drawn) return { kind: "table", ref: drawn[1], amount };
  const table = names.onward(name, amount);
  if (table) return table;
  // A creature that is not known yet needs a number, or it may be only a sight on the road.
  return sought === "item" || (sought && (amount || (name === whole && name.split(" ").length < 3)))
    ? names.link(sought, name, amount)
    : undefined;
}

/** What a row's name lists: "1D power cells", "Wolf (2d6)". With nothing sought, only what is known counts. */
export function thingsIn(name: string, text: string, sought: Sought, names: Names): OutcomeInput[] {
  if (NOTHING.test(bareName(name)) || /^(?:only )?(?:if|unless|on a)\b/i.test(text)) return [];
  const pieces = name.split(/,? (?:and|plus|with|\+) |, /);
  const counted = pieces.every((piece) => LEADING.test(piece) || BRACKETED.test(piece) || /^an? /i.test(piece));
  const things = (counted ? pieces : [name]).map((piece) =>
    thingIn(piece, sought, names, pieces.length === 1 ? ALONE.exec(text)?.[1] : undefined),
  );
  return things.every((thing) => thing !== undefined) ? things : [];
}
