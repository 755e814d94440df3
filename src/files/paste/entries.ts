import {
  DAMAGE_TYPES,
  type EffectInput,
  type GearInput,
  GRADES,
  NATURES,
  type OutcomeInput,
  type Part,
  STAND_IN,
  TABLE,
  type Table,
  type WeaponInput,
} from "@quantum-sheet/rules/model";
import type { Clause } from "./clauses.ts";
import { deedsOf, NO_DEEDS, type Setting } from "./deeds.ts";
import { MONEY } from "./phrases.ts";

/** A row that stands for an entry of its own. */
export interface Source extends Setting {
  id: string;
  text: string;
  /** Its name as written, and its text. */
  words: string;
  clauses: Clause[];
  old: Table;
}

/** An attack that is called one, or else one sum of damage with a damage type or a range. */
function weaponIn({ clauses }: Source, outcomes: readonly OutcomeInput[]): WeaponInput | undefined {
  const said = clauses.flatMap((clause) => (clause.unless || clause.halvedBy ? [] : clause.said));
  const range = said.find((each) => each.range)?.range;
  const attack = said.find((each) => each.attack)?.attack;
  const [only, other] = outcomes;
  if (attack) return { ...attack, range };
  if (only?.kind !== "damage" || other || only.unless || only.halvedBy || only.ignoreArmor) return undefined;
  const type = DAMAGE_TYPES.find((each) => only.tags?.includes(each));
  return type || range ? { damage: only.amount, type, range, tags: type ? undefined : only.tags } : undefined;
}

const SUFFERS = /\b(?:takes?|suffers?)\b/i;

function protectionIn({ clauses }: Source): number | undefined {
  return clauses
    .flatMap(({ said, unless }) => (unless || said.some(({ time }) => time) ? [] : said))
    .find((each) => each.protection)?.protection;
}

export function mutationFrom(source: Source): Part {
  const { id, name, text, words, clauses, old } = source;
  const { outcomes, standing } = clauses.some(({ atTarget }) => atTarget) ? NO_DEEDS : deedsOf(clauses, source);
  const weapon = SUFFERS.test(text) ? undefined : weaponIn(source, outcomes);
  const armor = protectionIn(source);
  const effects: EffectInput[] = [...standing];
  if (armor) effects.push({ kind: "stat", stat: "armor", op: "atLeast", value: armor });
  if (weapon) effects.push({ kind: "attack", name, weapon });
  // A power works when it is used, and not all the time.
  const psionic = words.slice(0, words.length - text.length).includes("*");
  const grade = GRADES.find((each) => old.id.includes(each));
  const nature = NATURES.find((each) => old.id.includes(each));
  const disfiguring = /(?<!not |non-?)disfigur/i.test(words);
  return {
    mutations: [
      {
        id,
        name,
        text,
        grade,
        nature,
        disfiguring,
        effects: psionic ? [{ kind: "ability", label: name, psionic }] : effects,
      },
    ],
  };
}

const PRICE = new RegExp(String.raw`(?<![\w,×*])(\d{1,3}(?:,\d{3}){1,2}|\d{1,9}) ?(?:${MONEY})\b`, "i");

export function itemFrom(source: Source): Part {
  const { id, name, text, words, clauses, old } = source;
  const { outcomes, standing, conditions } = clauses.some(({ atTarget }) => atTarget)
    ? NO_DEEDS
    : deedsOf(clauses, source);
  const relic = old.id.startsWith("relic");
  const price = PRICE.exec(words)?.[1]?.replaceAll(",", "");
  // Harm in an item's words is for somebody else, unless they say who takes it.
  const kind = (outcome: OutcomeInput): boolean =>
    outcome.kind === "condition"
      ? conditions.some(({ id, tone }) => id === outcome.ref && tone === "good")
      : /gain|lose|cure/.test(outcome.kind);
  const used = outcomes.every(kind) || /\b(?:you|user|drinker)\b/i.test(text);
  const weapon = SUFFERS.test(text) ? undefined : weaponIn(source, outcomes);
  const item: GearInput = {
    id,
    name,
    text,
    weapon,
    group: relic ? "relic" : "magic",
    tags: [STAND_IN, ...(relic ? ["relic"] : old.id === TABLE.magicArmor ? ["enchantment"] : [])],
    price: price ? Number(price) : undefined,
    protection: protectionIn(source),
    // What is swallowed does nothing while it is only carried.
    effects: /potion|medicine|consumable/.test(old.id) ? [] : standing,
    use: used && !weapon ? outcomes : [],
  };
  return { items: [item], conditions: item.use?.length ? conditions : [] };
}

export function spellFrom(source: Source, target: number): Part {
  const { id, name, text, words, clauses } = source;
  const deeds = deedsOf(clauses, source);
  const { outcomes, conditions } = deeds.standing.length > 0 ? NO_DEEDS : deeds;
  const helps = (outcome: OutcomeInput): boolean =>
    outcome.kind === "cure" ||
    (outcome.kind === "gain" && /endurance|lifeblood/.test(outcome.pool)) ||
    conditions.some(({ id, tone }) => id === outcome.ref && tone === "good");
  const spell = { id, name, text, target, range: /range:? *([^;),.]{1,60})/i.exec(words)?.[1] };
  if (outcomes.every(helps)) return { conditions, spells: [{ ...spell, outcomes }] };
  // Harm that the caster shares, or that comes with help, is the Referee's to sort out.
  if (outcomes.some(helps) || /\b(?:you|caster|sorcerer|everyone)\b/i.test(text)) return { spells: [spell] };
  const [first, ...rest] = outcomes;
  const atFoe =
    first?.kind === "damage" && !first.ignoreArmor && rest.length === 0
      ? { damage: first.amount, tags: ["magic", ...(first.tags ?? [])], unless: first.unless, halvedBy: first.halvedBy }
      : { outcomes };
  return { conditions, spells: [{ ...spell, atFoe }] };
}
