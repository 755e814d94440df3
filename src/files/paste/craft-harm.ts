import type { CraftHarm } from "@quantum-sheet/rules/model";
import { DOUBT } from "./clauses.ts";
import { sentencesOf } from "./tokens.ts";

const CRAFT = "(?:^|(?:vehicle|ship|craft|boat|it) is )(?:completely |utterly )?";
/** "Destroyed cargo" is not about the craft. */
const ALONE = "(?=$|[,:] |and |past |beyond )";
const BROKEN = "(?:is |are )?(?:destroyed|disabled|knocked out|jammed|wrecked|goes dead|stops working|fails?|dies)";

/** Patterns over tokens, and the harm that each tells of. */
const HARMS: [pattern: string, harm: (figure: number) => CraftHarm][] = [
  [`${CRAFT}(?:destroyed|knocked out|wrecked) ${ALONE}`, () => ({ out: true, beyondRepair: true })],
  [`${CRAFT}(?:disabled|immobili[sz]ed) ${ALONE}|(?:cannot|can no longer) move `, () => ({ out: true })],
  ["(?:acceleration|agility|thrust) (?:is reduced |drops |falls )to (?:#0|zero) ", () => ({ drive: true })],
  [`(?:#1|a) (?:random )?weapon ${BROKEN} `, () => ({ weapon: true })],
  [String.raw`(?:dm )?(-\d) (?:dm )?(?:to|on) (?:all |its )?(?:attacks?|hit) (?:throws |rolls )?$`, (aim) => ({ aim })],
  [
    String.raw`(?:crew|passengers|aboard|occupants) (?:each )?(?:takes?|suffers?) #([1-9]\d?)D damage `,
    (crew) => ({ crew }),
  ],
  [String.raw`#([1-9]\d?)D damage to (?:all |the |each )?(?:crew|passengers|aboard|occupants)`, (crew) => ({ crew })],
  [
    String.raw`(?:crew|passengers|aboard|occupants) .*@\d+ .*or (?:takes?|suffers?) #([1-9]\d?)D damage `,
    (crew) => ({ crew }),
  ],
  [
    String.raw`(?:unless they throw|must throw|throws?) physical @([2-9]|1\d) (?!for half|to (?:take|suffer))`,
    (bailOut) => ({ bailOut }),
  ],
  [`sinks? (?:with)?in #([1-9])D (?:rounds|turns) (?:unless (?:patched|repaired) )?`, (sinks) => ({ sinks })],
  ["^critical (?:hit |damage )?$|(?:roll|throw) (?:again )?on (?:the )?critical ", () => ({ critical: true })],
];

/** What a row of a damage table does to a vehicle or a ship. A doubt that is left over means that it does nothing. */
export function craftHarmIn(name: string, text: string): CraftHarm {
  const harm: CraftHarm = {};
  for (const sentence of sentencesOf(`${name}. ${text}`)) {
    if (sentence.length > 400) return {};
    let left = sentence;
    const found: CraftHarm = {};
    for (const [pattern, meaning] of HARMS) {
      const match = new RegExp(pattern).exec(sentence);
      if (!match) continue;
      Object.assign(found, meaning(Number(match[1])));
      left = left.replace(match[0], " ");
    }
    const says = Object.keys(found).length > 0;
    // "The Referee chooses which" leaves the harm as it is.
    const rest = left
      .replace(/\breferee\b/, "")
      .replace(found.crew && found.bailOut ? /(?:throws? )?physical @\d+/ : /^$/, "");
    if (DOUBT.test(rest) || (says && /\b(?:no|not|may|might|when|per|each round|on an?)\b/.test(rest))) return {};
    Object.assign(harm, found);
  }
  return harm.bailOut && !harm.crew ? {} : harm;
}
