import type { Line } from "../../base/lines.ts";
import { byId } from "../../base/lists.ts";
import { folded } from "../../base/tidy.ts";
import { capital, signed } from "../../base/words.ts";
import { describeAttack, statLine } from "../../chapters/referee/creatures.ts";
import { dangerOf } from "../../chapters/referee/danger.ts";
import { CARD_NAMES } from "../../chapters/referee/robots.ts";
import type { Character } from "../../model/character.ts";
import type { Effect } from "../../model/effect.ts";
import type { Library } from "../../model/library.ts";
import type { Outcome } from "../../model/outcome.ts";
import type { Gear } from "../../model/pack.ts";
import { rowRange } from "../../model/table.ts";
import { ASPECTS } from "../../sheet/attacks.ts";
import { describeEffect } from "../../sheet/describe.ts";
import { describeHit, describeOutcome, describeSave } from "../../sheet/describe-outcome.ts";
import { ARTICLES } from "./articles.ts";

/** One thing to look up. All but the articles are made from the records that the rules run on. */
export interface BookEntry {
  key: string;
  kind: string;
  name: string;
  source: string;
  text: string;
  aliases: string[];
  facts: Line[];
  /** The id to roll on, or to add to an encounter. */
  table?: string;
  creature?: string;
}

type Fact = Line | string | false | undefined;
type Named = { id: string; name: string; text: string; pack: string };

function fact(text: string, value: string | number | undefined): Fact {
  return value !== undefined && value !== "" && { text, value: String(value) };
}

function entryOf(
  list: string,
  kind: string,
  { id, name, text, pack }: Named,
  facts: Fact[],
  more: Partial<BookEntry> = {},
): BookEntry {
  const lines = facts.flatMap((each) => (each ? [typeof each === "string" ? { text: each } : each] : []));
  return { kind, name, text, key: `${list}/${id}`, source: pack, aliases: [], facts: lines, ...more };
}

function gearKind({ tags, group }: Gear): string {
  return capital(
    ["herb", "potion", "heirloom"].find((tag) => tags.includes(tag)) ??
      { relic: "relic", magic: "magic item" }[String(group)] ??
      "item",
  );
}

function characterEntries(library: Library): BookEntry[] {
  const effects = (all: readonly Effect[]): Fact[] => all.map((effect) => describeEffect(effect, library));
  const outcomes = (when: string, all: readonly Outcome[]): Fact[] =>
    all.map((outcome) => `${when}: ${describeOutcome(outcome, library)}`);
  return [
    ...library.species.map((each) => entryOf("species", "Species", each, effects(each.effects))),
    ...library.traits.map((each) =>
      entryOf("traits", each.combat ? "Combat Move" : "Trait", each, [
        fact("Needs Combat", each.combat),
        ...effects(each.effects),
      ]),
    ),
    ...library.conditions.map((each) =>
      entryOf("conditions", each.disease ? "Disease" : "Condition", each, [
        fact("Resisted on", each.resist && describeSave(each.resist)),
        fact("Counts as", each.tags?.join(", ")),
        ...effects(each.effects),
        ...outcomes("Each round", each.eachRound),
        ...outcomes("Each day", each.eachDay),
      ]),
    ),
    ...library.spells.map((each) =>
      entryOf("spells", "Spell", each, [
        fact("Sorcery", `${each.target}+`),
        fact("Range", each.range),
        ...outcomes("On yourself", each.outcomes),
      ]),
    ),
    ...library.mutations.map((each) =>
      entryOf("mutations", "Mutation", each, [
        `${capital(each.grade)}, ${each.nature}${each.disfiguring ? ", disfiguring" : ""}`,
        ...effects(each.effects),
      ]),
    ),
    ...library.items.map((each) =>
      entryOf("items", gearKind(each), each, [
        fact("Damage", each.weapon && `${each.weapon.damage} ${each.weapon.type ?? ""}`),
        fact("Range", each.weapon?.range && `${each.weapon.range.effective}/${each.weapon.range.maximum} m`),
        fact("Attacks a round", each.weapon?.times),
        ...(each.weapon ? describeHit(each.weapon, library).map(capital) : []),
        fact("Magazine", each.weapon?.magazine),
        fact("Anti-vehicle", each.weapon?.av),
        ...(each.weapon?.aspects ?? []).map((aspect) => `${ASPECTS[aspect].name}: ${ASPECTS[aspect].text}`),
        fact("Protection", each.protection),
        fact("Rarity", each.tags.includes("herb") ? capital(each.tags.at(-1) ?? "") : undefined),
        fact(each.bundle > 1 ? `Load, for ${each.bundle}` : "Load", each.slots),
        fact(each.bundle > 1 ? `Price, for ${each.bundle}` : "Price", each.price),
        ...effects(each.effects),
        ...outcomes("When used", each.use),
      ]),
    ),
    ...library.upgrades.map((each) =>
      entryOf("upgrades", `${capital(each.fits)} upgrade`, each, [fact("XP", each.xp)]),
    ),
    ...library.recipes.map((each) =>
      entryOf("recipes", "Recipe", each, [
        `${each.advanced ? "Advanced" : "Basic"} ${capital(each.craft)}`,
        ...each.needs.map(({ ref, quantity }) => fact(byId(library.items, ref)?.name ?? ref, quantity)),
        fact("XP", each.xp || undefined),
        fact(
          "Time",
          each.takes &&
            `${each.takes.amount} ${each.takes.amount === "1" ? each.takes.unit.slice(0, -1) : each.takes.unit}`,
        ),
        fact("Makes", each.advancedAmount ? `${each.amount}, or ${each.advancedAmount}` : each.amount),
      ]),
    ),
  ];
}

function worldEntries(library: Library): BookEntry[] {
  return [
    ...library.creatures.map((each) =>
      entryOf(
        "creatures",
        each.robot ? "Robot" : each.group === "npc" ? "NPC" : "Monster",
        each,
        [
          statLine(each),
          ...each.attacks.map((attack) => [describeAttack(attack), ...describeHit(attack, library)].join(" · ")),
          ...each.effects.map((effect) => describeEffect(effect, library)),
          each.spells && `Knows ${each.spells} spells`,
          each.robot && `Obeys a ${CARD_NAMES[each.robot.card]}, or Technical ${each.robot.override}+`,
        ],
        { creature: each.id },
      ),
    ),
    ...library.vehicles.map((each) =>
      entryOf("vehicles", "Vehicle", each, [
        fact("Armor", `${each.armor.regular}/${each.armor.critical}`),
        fact("Agility", signed(each.agility)),
        fact("A refill of fuel", each.fuel || undefined),
        fact("Price", each.price),
      ]),
    ),
    ...library.ships.map((each) =>
      entryOf("ships", "Spaceship", each, [
        fact("Acceleration", each.acceleration),
        fact("Armor", each.armor),
        ...each.weapons.map(({ name, damage, hits }) => fact(name, `${damage}, Hits ${hits}`)),
      ]),
    ),
    ...library.terrains.map((each) =>
      entryOf("terrains", "Terrain", each, [
        fact("Speed", `${each.percent}%`),
        fact("Staying on course", `Knowledge ${each.lost}+`),
        fact("Encounters", `${each.encounter} in 6`),
      ]),
    ),
    ...library.tables.map((each) =>
      entryOf(
        "tables",
        "Table",
        each,
        each.rows.flatMap((row): Fact[] => [
          { text: row.name, value: rowRange(row) },
          ...[row.text, dangerOf(library, row.outcomes)].flatMap((text) => (text ? { text, detail: true } : [])),
        ]),
        { table: each.id, text: `Roll ${each.dice}. ${each.text}`.trim() },
      ),
    ),
  ];
}

/** With a character, the book also has that character's own copies and gear. */
export function makeBook(library: Library, character?: Character): BookEntry[] {
  const articles = ARTICLES.map(({ id, name, text, source, aliases = [], where }) =>
    entryOf("rules", "Rule", { id, name, text, pack: source }, [where && `In the app: ${where}`], { aliases }),
  );
  const items = (character?.items ?? [])
    .filter((item) => !item.unidentified && !library.items.some(({ name }) => name === item.name))
    .map((item): Gear => ({ ...item, pack: item.pack || "This character", group: "gear", presets: [] }));
  const own = character ? characterEntries({ ...library, ...character.content, items, upgrades: [], recipes: [] }) : [];
  return [
    ...new Map(
      [...articles, ...characterEntries(library), ...worldEntries(library), ...own].map((entry) => [entry.key, entry]),
    ).values(),
  ];
}

/** The entry behind a label on the sheet, such as "Sage (runes)" or "Social, untrained". */
export function entryFor(book: readonly BookEntry[], label: string): BookEntry | undefined {
  const keyed = book.find(({ key }) => key === label);
  const names = [
    label,
    label
      .replace(/ \(.*|, .*| \d+$/, "")
      .replace(/^Day \d+ of the march/, "Forced march")
      .replace(/^\d+ (foragers|to feed)/, "Foraging"),
  ].map(folded);
  const [named] = names.flatMap((name) =>
    book.filter((entry) => [entry.name, ...entry.aliases].some((each) => folded(each) === name)),
  );
  return keyed ?? named;
}
