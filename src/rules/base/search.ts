const SAME: Record<string, string> = {
  armour: "armor",
  behaviour: "behavior",
  children: "child",
  feet: "foot",
  fungi: "fungus",
  geese: "goose",
  gray: "grey",
  lice: "louse",
  mice: "mouse",
  oxen: "ox",
  paralyzed: "paralysed",
  teeth: "tooth",
};

/** The words of a text in lower case, with no accents and no apostrophes of any shape. */
export function wordsIn(text: string): string[] {
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{Diacritic}'‘’]/gu, "");
  return bare.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** What a word's singular and its plural have in common. It need not be a word: knife and knives give "knif". */
export function stemOf(word: string): string {
  const usual = Object.hasOwn(SAME, word) ? (SAME[word] ?? word) : word;
  return usual
    .replace(/men$/, "man")
    .replace(/(?<=.[^s])s$/, "")
    .replace(/(?<=..)e$/, "")
    .replace(/(?<=.[^s])s$/, "")
    .replace(/(?<=..)(v|ff)$/, "f")
    .replace(/(?<=..)y$/, "i");
}

/** Names that differ only in case, accents, punctuation or number give the same words. */
export function plainWords(text: string): string[] {
  return wordsIn(text).map(stemOf);
}
