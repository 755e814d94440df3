import { plainWords } from "@quantum-sheet/rules/base";
import { type OutcomeInput, TABLE } from "@quantum-sheet/rules/model";
import type { Names } from "./names.ts";
import { MONEY } from "./phrases.ts";
import { amountOf, COUNTS, DICE } from "./tokens.ts";

const AMOUNT = String.raw`${DICE}|\d{1,3},\d{3}|\d{1,4}[-–]\d{1,4}|\d{1,6}`;
const SPELT = new RegExp(`^(${COUNTS.join("|")}) (.+)`, "i");
const HOLDER = new RegExp(
  `^(?:an? )?(?:box|bag|pouch|crate|case|pack|band|gang|group|herd|swarm) of (?=${AMOUNT})`,
  "iu",
);
/** After an item's name, dice may be its damage. After a creature's they are its number. */
const TRAILING = new RegExp(`^(.+?),? (${DICE})$`, "iu");
const ROLLED = new RegExp(String.raw`(?<![\p{L}\d])${DICE}(?! (?:\w+ )?damage)`, "iu");
const ABSENT = /(?:^|\()(?:only |just )?(?:its |their )?(?:tracks|dead|bones|remains)[.)]/i;
const LEADING = new RegExp(
  `^(${AMOUNT}) ?(?:[x×] |(?<= )|(?=(?:${MONEY})$))(?:(?:units?|doses?|pieces?) of )?(.+)`,
  "iu",
);
const BRACKETED = new RegExp(
  String.raw`^(.+?) ?(?:\((${AMOUNT})(?:( days?)| doses| units|, [^()\d]+)?\)|[x×] ?(${AMOUNT})$)`,
  "iu",
);
const ALONE = new RegExp(String.raw`^\(?(${AMOUNT})(?:\)|\.?$| (?:units|doses|of them|appear)\b)`, "iu");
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

/** Dice, a number, or a span that six-sided dice give exactly, such as 2-12 or 10-60. */
function countOf(written: string): string | undefined {
  const [, least, most] = /^(\d+)[-–](\d+)$/.exec(written)?.map(Number) ?? [];
  if (least === undefined || most === undefined) return amountOf(written);
  if (most === least * 6) return amountOf(least < 10 ? `${least}D` : `1Dx${least}`);
  return least === 1 ? amountOf(`1d${most}`) : undefined;
}

/** The amount that a row's text gives to its name: "1D units", "A pack of 2D", "2D×5 pistol rounds". */
function amountIn(text: string, name: string): string | undefined {
  const words = text.slice(0, 200).replace(HOLDER, "");
  const [, lead, rest = ""] = LEADING.exec(words) ?? [];
  const named = plainWords(rest.split(/[.,;]/)[0] ?? "");
  return ALONE.exec(words)?.[1] ?? (named.length < 3 && named.at(-1) === plainWords(name).at(-1) ? lead : undefined);
}

function thingIn(words: string, sought: Sought, names: Names, given?: string): OutcomeInput | undefined {
  const [, lead, rest = ""] = LEADING.exec(words) ?? [];
  const [, head, inBrackets, days, times] =
    BRACKETED.exec(words) ?? (sought === "creature" ? TRAILING.exec(words) : null) ?? [];
  const known = (name: string): Sought =>
    (["creature", "item"] as const).find((kind) => (sought ?? kind) === kind && names.has(kind, name));
  // The 50 of "50 feet of cable" and the 12 of "12 gauge shotgun" are no amounts.
  const counts =
    lead && (/d/i.test(lead) || lead === "1" || /^\S+s\b|s$/.test(rest) || known(rest) || COINS.test(rest));
  const written = counts ? lead : (inBrackets ?? times ?? given);
  const amount = written && countOf(written);
  if (written && !amount) return undefined;
  // One wolf is not what "Wolves (about 2D)" says.
  if (sought === "creature" && !amount && ROLLED.test(words)) return undefined;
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
  const isKnown = (words = ""): boolean => names.has(sought ?? "item", words);
  const pieces = name.split(/(?:,? (?:and|plus|with|led by|\+) |, )(?![^()]*\))/).map((piece) => {
    const [, count = "", rest = ""] = SPELT.exec(piece) ?? [];
    // Not the seven of "Seven league boots".
    const spelt = count && !isKnown(piece) && (isKnown(rest) || FOOD.test(rest) || /^\S+s$/.test(rest));
    return spelt ? `${COUNTS.indexOf(count.toLowerCase()) + 1} ${rest}` : piece.replace(HOLDER, "");
  });
  // In "Lasgun with 1D charges", the first needs no number.
  const comesWith = / with /.test(name) && isKnown(LEADING.exec(pieces[1] ?? "")?.[2]);
  const counted = pieces.every(
    (piece, at) => LEADING.test(piece) || BRACKETED.test(piece) || /^an? /i.test(piece) || (at === 0 && comesWith),
  );
  const given = pieces.length === 1 ? amountIn(text, name) : undefined;
  if (sought === "creature") {
    const numberUnread = !counted && !given && !/\d/.test(name) && ROLLED.test(text.split(/[.;]/)[0] ?? "");
    if (numberUnread || ABSENT.test(name) || ABSENT.test(text)) return [];
  }
  const things = (counted ? pieces : [name]).map((piece) => thingIn(piece, sought, names, given));
  return things.every((thing) => thing !== undefined) ? things : [];
}
