import { parseDice, read } from "@quantum-sheet/rules/base";
import * as v from "valibot";
import { parseJson } from "../json.ts";
import { oneLine } from "./cells.ts";
import { csvOf, rollCell } from "./csv.ts";
import { HEADINGS } from "./headings.ts";

const words = v.nullish(v.string(), "");
const Shape = v.object({
  results: v.array(v.unknown()),
  formula: v.optional(v.unknown()),
  format: v.optional(v.never()),
});
const RollTable = v.looseObject({
  name: words,
  formula: words,
  results: v.array(
    v.looseObject({ range: v.tuple([v.number(), v.number()]), text: words, name: words, description: words }),
  ),
});

/** A document that DOMParser makes is inert: it runs no script and loads no picture. */
function withoutHtml(html: string): string {
  if (!/[<&]/.test(html)) return html;
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const hidden of body.querySelectorAll("script,style")) hidden.remove();
  for (const block of body.querySelectorAll("p,br,div,li,td,th,h1,h2,h3,h4")) block.after(" ");
  return body.textContent;
}

/** `@UUID[…]{Wolf}` becomes its label, and `[[/r 2d6]]` its dice. */
function plain(html: string): string {
  return oneLine(
    withoutHtml(html)
      .replace(/@\w{1,20}\[([^[\]]*)\](?:\{([^{}]*)\})?/g, (_link, target: string, label?: string) => label ?? target)
      .replace(
        /\[\[(?:\/\w{1,12} )?([^[\]]*)\]\](?:\{([^{}]*)\})?/g,
        (_roll, dice: string, label?: string) => label ?? dice,
      ),
  );
}

/** A Foundry VTT RollTable export as the text of a table, or nothing if this is not one. */
export function fromFoundry(json: string): { name: string; text: string } | undefined {
  if (!json.includes('"results"') || !json.includes('"formula"')) return undefined;
  const parsed = parseJson(json);
  if (!v.is(Shape, parsed)) return undefined;
  const { name, formula, results } = read(RollTable, parsed);
  // Foundry draws every result that has the range, so those that share one make one row.
  const rows = new Map<string, { from: number; to: number; parts: string[] }>();
  for (const { range, ...result } of results) {
    const row = rows.get(range.join()) ?? { from: range[0], to: range[1], parts: [] };
    row.parts.push(...new Set([result.name, result.description || result.text].map(plain).filter(Boolean)));
    rows.set(range.join(), row);
  }
  const dice = parseDice(formula) ? formula.replaceAll(" ", "") : "";
  const text = csvOf([
    [`${HEADINGS.roll} ${dice}`.trim(), HEADINGS.name, HEADINGS.text],
    ...[...rows.values()].map(({ from, to, parts: [first, ...more] }) => [rollCell(from, to), first, more.join("; ")]),
  ]);
  return { text, name: plain(name) };
}
