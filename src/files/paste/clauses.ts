import type { Save } from "@quantum-sheet/rules/model";
import type { Names } from "./names.ts";
import { PHRASES, type Said, SKILL } from "./phrases.ts";
import { sentencesOf } from "./tokens.ts";

/** Phrases that one throw guards, or none. */
export interface Clause {
  said: Said[];
  unless?: Save;
  halvedBy?: Save;
  /** It speaks of a target or a victim, and not of the reader. */
  atTarget: boolean;
}

/** No rule is this long, and the limit keeps the time in step with the text. */
const LONGEST = 400;

const OURS =
  "you|they|everyone|everybody|(?:all |the )?(?:characters|pcs|travell?ers)|(?:each|every|the) (?:character|pc|travell?er|caster|sorcerer|mutant|wearer|user|drinker)s?|caster|the party|(?:anyone|those|characters) (?:caught )?(?:outside|outdoors|in the open)";
const THEIRS = "(?:the |a |#1 )?(?:target|victim)s?";
const WHO = `(?:${OURS}|${THEIRS}) (?:all |each |also |immediately |must )*`;
const SUBJECT = new RegExp(WHO, "y");
const STARTS_WITH_SUBJECT = new RegExp(`^${WHO}`);
const ENDS_WITH_SUBJECT = new RegExp(`(?:^|[,:] |and )(?:${WHO})?$`);
const JOINT = /(?:, |: |\( |\) |and |but |then )*/y;

/** In a sentence that is not understood, these may limit or undo what another sentence says. */
export const DOUBT =
  /@|%|\b(?:if|unless|except|only|otherwise|instead|roll\w*|throws?|checks?|saves?|chance|fail\w*|succe\w+|avoid\w*|negat\w+|hal(?:f|ve[sd]?)|doubled?|immun\w+|unaffected|protect\w*|prevent\w*|safe|spared|ignor\w+|either|choose|referee)\b|#\d+ in\b/;

/** Words before a phrase are scenery only if they hold no figure, no condition, no denial and nobody else. */
const NOT_SCENERY =
  /[#+]|-\d|^(?:in|at|on|under|underground|indoors|near|during|for|with|after|before|against|once|should|as long)\b|\b(?:no|not|never|none|nobody|cannot|cant|dont|doesnt|without|may|might|can|could|would|when\w*|while|until|per|each|every|next|later|who\w*|any\w*|those|or|enem\w+|foes?|all(?:y|ies)|nearest|nearby|random|some(?:one|body)|creatures?|vehicles?|mounts?|mules?|horses?|animals?|robots?|gear|weapons?)\b/;

/** A way round it, a limit on its use, or somebody else to whom it happens. */
const LIMIT = new RegExp(
  String.raw`\b(?:${SKILL}) (?:test|resists?)|\b(?:shelter\w*|indoors|tents?|cover|repeat\w*|once|twice|per|while|when(?:ever)?|activat\w+|works|(?:strikes|hits) (?:the|an?)(?! party))\b`,
);

/** After an effect, words that point back at it or deny something are taken to limit it. */
const AFTERTHOUGHT = /\b(?:no|not|none|those|who|damage|afterwards?|(?:stops|keeps|blocks|ends|cancels) (?:it|this))\b/;

/** "Underwater," and "Eating them," say when, and so does a label such as "Curl up:". */
const CIRCUMSTANCE =
  /^(?!effect )(?:\w+ [,:]|(?!lightning)\w+ing (?:it|them|this|the|an?|on|in|from) |(?!the |an? |your? )[^:]+:)/;

function isScenery(words: string): boolean {
  return !DOUBT.test(words) && !NOT_SCENERY.test(words) && !LIMIT.test(words);
}

function past(pattern: RegExp, words: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(words) ? pattern.lastIndex : at;
}

function phraseAt(words: string, at: number, names: Names): [Said, number] | undefined {
  for (const { pattern, meaning } of PHRASES) {
    pattern.lastIndex = at;
    const match = pattern.exec(words);
    const said = match && meaning(match.slice(1), names);
    if (said) return [said, at + match[0].length];
  }
  return undefined;
}

/** Phrases from here to the very end, or nothing. */
function phrasesFrom(words: string, start: number, names: Names): Said[] | undefined {
  const said: Said[] = [];
  for (let at = start; at < words.length; ) {
    const next = phraseAt(words, past(SUBJECT, words, at), names);
    if (!next) return undefined;
    said.push(next[0]);
    at = past(JOINT, words, next[1]);
  }
  return said;
}

/** Any scenery, and then phrases. After a throw, the one who failed it is understood to be meant. */
function phrasesIn(words: string, names: Names, guarded = false): Said[] | undefined {
  for (const { index, 0: joint } of words.matchAll(/^|[,:] (?:and |so )?|\b(?:and|so) /g)) {
    const [scenery, at] = [words.slice(0, index), index + joint.length];
    if (!isScenery(scenery.replace(STARTS_WITH_SUBJECT, "")) || CIRCUMSTANCE.test(scenery + joint)) return undefined;
    const ours =
      guarded || !joint.includes("and") || STARTS_WITH_SUBJECT.test(scenery) || past(SUBJECT, words, at) > at;
    const said = ours ? phrasesFrom(words, at, names) : undefined;
    if (said) return said;
  }
  return undefined;
}

const THROW = `(?:(?:makes?|pass(?:es)?|succeeds? (?:at|on)|throws?|rolls?) )?(?:an? )?(?:successful )?(?<skill>${SKILL}) (?:(?:throw|check|roll|test) (?:of |at )?)?(?:\\( (?=@\\d+ \\)))?@(?<target>[2-9]|1\\d) (?:(?<=\\( @\\d+ )\\) )?(?:throw |check |roll |save )?`;
const HALF = "(?:for|to take|to suffer) half (?:damage )?|halves (?:it |the damage )?";
const AVOIDS = "negates |avoids (?:it )?|to avoid (?:it |this )?";

const RESISTED = ["poison", "disease", "fear", "contamination"];

/** The ways in which a throw guards what follows or precedes it. */
const GUARDS = [
  [
    "unless",
    `^(?<before>.*?)${THROW}(?:(?:to|against|vs) (?<purpose>(?:[a-z]+ ){1,5}?))?(?:, )?or (?:else )?(?<guarded>.+)`,
  ],
  ["unless", `^(?<before>.*?)${THROW}to avoid (?<guarded>.+)`],
  ["unless", `^(?<guarded>.+?)(?:, )?unless (?:${WHO})(?:successfully )?${THROW}$`],
  ["unless", `^(?<guarded>.+?)[,(] (?:${WHO}(?:may )?)?${THROW}(?:${AVOIDS})(?:\\) )?$`],
  ["unless", `^unless (?:${WHO})${THROW}, (?<guarded>.+)`],
  ["halvedBy", `^(?<guarded>.+?)[,(] (?:${WHO}(?:may )?)?${THROW}(?:${HALF})(?:\\) )?$`],
].map(([way = "", pattern = ""]) => ({ way, pattern: new RegExp(pattern) }));

/** Sentences that finish the one before, and the words that join them to it. */
const SEQUELS: [RegExp, string][] = [
  [
    /^(?:on (?:a )?fail(?:ure|ed throw)?|if (?:you|they) fail|failure(?: means)?|otherwise|those who fail) (?:[,:] )?/,
    "or ",
  ],
  [new RegExp(`^(?=(?:${WHO}(?:may )?)?${THROW}(?:${HALF}|${AVOIDS})$)`), ", "],
  [/^(?:this |it |the effects? )?lasts? (?:for )?(?=#|an? )/, "for "],
];

function joined(sentences: readonly string[]): string[] {
  const whole: string[] = [];
  for (const sentence of sentences) {
    const sequel = whole.length > 0 && SEQUELS.find(([pattern]) => pattern.test(sentence));
    whole.push(sequel ? whole.pop() + sentence.replace(...sequel) : sentence);
  }
  return whole;
}

function clausesIn(sentence: string, names: Names): Clause[] | undefined {
  if (sentence.length > LONGEST) return undefined;
  const atTarget = /\b(?:target|victim)s? /.test(sentence);
  if (!sentence.includes("@")) {
    const said = phrasesIn(sentence, names);
    return said && [{ said, atTarget }];
  }
  for (const { way, pattern } of GUARDS) {
    const { before = "", skill = "", target, purpose = "", guarded = "" } = pattern.exec(sentence)?.groups ?? {};
    const said = guarded && ENDS_WITH_SUBJECT.test(before) && phrasesIn(guarded, names, true);
    if (!said) continue;
    const lead = before.replace(ENDS_WITH_SUBJECT, "");
    const first = phrasesIn(lead, names) ?? (isScenery(lead) && !CIRCUMSTANCE.test(before) ? [] : undefined);
    const save: Save = { skill, target: Number(target), tags: RESISTED.filter((tag) => purpose.includes(tag)) };
    return (
      first && [
        { said: first, atTarget },
        { said, atTarget, [way]: save },
      ]
    );
  }
  return undefined;
}

const REFERS_BACK = /^(?:or|but|lasts?|until) |\b(?:this|that|the) (?:damage|effect|penalty|lasts|repeats|applies)\b/;

/** What a text says in the game's idiom. If any of it is in doubt, it says nothing. */
export function clausesOf(text: string, names: Names): Clause[] {
  const clauses: Clause[] = [];
  for (const sentence of joined(sentencesOf(text))) {
    const read = clausesIn(sentence, names);
    // Who "they" are was said in words that were not read.
    if (read && sentence.startsWith("they ")) return [];
    if (read) clauses.push(...read);
    else if (DOUBT.test(sentence) || REFERS_BACK.test(sentence) || LIMIT.test(sentence)) return [];
    else if (clauses.length > 0 && AFTERTHOUGHT.test(sentence)) return [];
  }
  return clauses.filter(({ said }) => said.length > 0);
}
