export const HEADINGS = {
  roll: "Roll",
  name: "Name",
  amount: "Amount",
  price: "Cost",
  damage: "Damage",
  range: "Range",
  maximum: "Maximum range",
  magazine: "Magazine",
  ammo: "Ammunition",
  protection: "Protection",
  slots: "Load",
  text: "Description",
  data: "App data",
  ignore: "Ignore",
} as const;
export type Heading = keyof typeof HEADINGS;

/** The headings that a kind of list may have, each with the whole titles that mean it. */
export type Vocabulary = Partial<Record<Heading, RegExp>>;

const NOTES = /^(description|note|effect|text|detail|special|propertie|aspect|trait|(damage )?type)s?$/;
const DATA = /^app data$/;

export const TABLE_WORDS: Vocabulary = {
  roll: /^(#|dice|die|range|(dice |die )?roll( \S+)?|\d?d[\d%]*( roll)?)$/,
  name: /^(name|result|spell|mutation|item|encounter|creature)s?$/,
  amount: /^(amount|number|quantity|qty|(no|number) appearing)$/,
  text: NOTES,
  data: DATA,
};

export const GEAR_WORDS: Vocabulary = {
  name: /^(name|(item|weapon|armou?r)( name)?|weapons|equipment|gear)$/,
  price: /^(cost|price|value)( gp| cr| tu)?$/,
  damage: /^(damage|dmg)$/,
  range: /^((effective|eff) )?range$/,
  maximum: /^max(imum)? range$/,
  magazine: /^(mag|magazine|capacity|shots)$/,
  ammo: /^(ammunition|ammo( type)?)$/,
  protection: /^(protection|rating|armou?r (rating|value))$/,
  slots: /^(slots|load|enc|encumbrance)$/,
  text: NOTES,
  data: DATA,
  // Figures that this game has no use for. A weight is not a load.
  ignore: /^(tl|tech level|weight|wgt|wt|mass|kg|rof|recoil)$/,
};

export function headingsIn(words: Vocabulary): Heading[] {
  return Object.keys(HEADINGS).filter((key): key is Heading => key in words || key === "ignore");
}

/** A unit in brackets is no part of a title. */
export function headingOf(title: string, words: Vocabulary): Heading | undefined {
  if (title.length > 40) return undefined;
  const plain = title
    .toLowerCase()
    .replace(/\(.*\)|\[.*\]|[.:*]/g, "")
    .replaceAll("_", " ")
    .trim();
  return headingsIn(words).find((heading) => words[heading]?.test(plain));
}
