import { readFileSync } from "node:fs";
import { byId } from "@quantum-sheet/rules/base";
import { libraryWith } from "@quantum-sheet/rules/content";
import { library } from "../../rules/testing.ts";
import { tableFrom } from "./table-from.ts";

export const fixture = (name) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));

/** Rows as `[name, text]`, one to each face of a die, pasted over a table. */
export function pasted(id, rows, content = library) {
  const texts = rows.map(([name, text = ""], at) => ({ line: at + 1, from: at + 1, to: at + 1, name, text }));
  return tableFrom(texts, "1D", byId(content.tables, id), content);
}

const words = (...parts) => parts.flat().filter(Boolean).join(" ");
const weapon = ({ damage, type, range }) => words(damage, type, range && `${range.effective}/${range.maximum}`);
const saves = ({ unless, halvedBy }) =>
  words(unless && `/${unless.skill} ${unless.target}`, halvedBy && `/half ${halvedBy.skill} ${halvedBy.target}`);

function effect(each) {
  if (each.kind === "stat") return words(each.stat, each.op, each.value);
  return words(each.kind, each.value, each.on, each.to, each.weapon && weapon(each.weapon));
}

/** An outcome in the shorthand of the fixtures' labels. */
function brief(outcome, all) {
  const { kind, ref, amount, lasts } = outcome;
  const entry = ref && byId(all[`${kind}s`] ?? [], ref);
  const list = (outcomes = [], lead = "") => outcomes.map((each) => words(lead, brief(each, all)));
  const effects = entry?.effects?.map(effect) ?? [];
  const says = {
    condition: () =>
      ref.startsWith("row-")
        ? words(`{${[...effects, ...list(entry.eachRound, "each round")].join(", ")}}`, entry.until)
        : ref,
    mutation: () => (ref ? `<${effects.join(", ")}>` : words(kind, outcome.grade, outcome.nature)),
    spell() {
      const { target, range, outcomes, atFoe } = entry;
      const harm = atFoe?.damage && words("foe damage", atFoe.damage, atFoe.tags.slice(1), saves(atFoe));
      return `<${[words(`${target}+`, range), ...list(outcomes), ...list(atFoe?.outcomes, "foe"), harm].filter(Boolean).join(", ")}>`;
    },
    item() {
      const own = [
        ...effects,
        ...list(entry.use, "use"),
        entry.weapon && `weapon ${weapon(entry.weapon)}`,
        entry.protection && `protection ${entry.protection}`,
      ].filter(Boolean);
      return words(
        kind,
        entry.name.toLowerCase(),
        amount,
        entry.tags.includes("stand-in") && own.length > 0 && `<${own.join(", ")}>`,
      );
    },
    creature() {
      const name = entry?.name.split(" / ")[0].split(", ").reverse().join(" ") ?? outcome.called.replace(/s$/, "");
      return words(kind, name.toLowerCase(), amount);
    },
  };
  const plain = () => words(kind, outcome.pool, ref, amount, outcome.tags, outcome.ignoreArmor && "past-armor");
  return words((says[kind] ?? plain)(), lasts?.amount, lasts?.unit, saves(outcome));
}

/** Reads a line of a fixture, and gives what it does beside what its label says. */
export function readLabelled(line) {
  const [id, name, text, label] = line.split("|").map((cell) => cell.trim());
  const all = libraryWith(library, pasted(id, [[name, text]]).pack);
  const does = byId(all.tables, id).rows[0].outcomes.map((outcome) => brief(outcome, all));
  return { label, does: does.join("; ") || "-" };
}

export function sample(name: string): string {
  return readFileSync(new URL(`../../../e2e/fixtures/paste/${name}`, import.meta.url), "utf8");
}
