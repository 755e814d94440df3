import { formatDice, parseDice, wordsIn } from "@quantum-sheet/rules/base";

const NUMBER = String.raw`(?:\d{1,3},\d{3}|\d{1,6})`;

/** Dice, as books write them. */
export const DICE = String.raw`(?:\d{1,3}d\d{0,3}|d\d{1,3})(?: ?[x×*] ?${NUMBER})?(?: ?[+-] ?\d{1,6}(?![\dd+]))?(?![\p{L}\d])`;

const TOKEN = new RegExp(
  String.raw`(?<dice>${DICE})|(?<target>\d{1,2})\+(?!\d)|(?<signed>[+-]\d{1,3})(?![\dd])|(?<number>${NUMBER})(?![\d]|\.\d)|(?<word>\p{L}[\p{L}\p{M}'’]*)|[\d.]+|[,:()/%+&]`,
  "giu",
);

export const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const SPELLINGS = new Map([
  ["armour", "armor"],
  ["&", "and"],
  ...COUNTS.map((word, at): [string, string] => [word, `#${at + 1}`]),
]);

/** Dice or a number as the app writes it, if it can be rolled. */
export function amountOf(written: string): string | undefined {
  const dice = parseDice(written.replaceAll(",", ""));
  return dice && formatDice(dice);
}

/**
 * A text as tokens, each followed by one space: words in lower case, `#2D` for an amount, `@6` for a target such
 * as 6+, `+2` for a modifier, and punctuation. A figure that is none of these is `#?`, which no phrase takes.
 */
export function tokensOf(text: string): string {
  return Array.from(text.replace(/[−–](?=\d)/g, "-").matchAll(TOKEN), ({ 0: whole, groups = {} }) => {
    const { dice, target, number, word } = groups;
    if (dice || number) return `#${amountOf(whole) ?? "?"} `;
    if (target) return `@${target} `;
    const plain = word ? wordsIn(word).join("") : whole;
    return /^[\d.]/.test(plain) ? "#? " : `${SPELLINGS.get(plain) ?? plain} `;
  }).join("");
}

export function sentencesOf(text: string): string[] {
  return text
    .split(/[!?;]|\.(?!\d)/)
    .map(tokensOf)
    .filter(Boolean);
}
