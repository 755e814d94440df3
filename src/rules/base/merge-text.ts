interface Edit {
  start: number;
  end: number;
  text: string;
}

/** The one stretch of `base` that must be replaced to give `edited`. */
function editOf(base: string, edited: string): Edit {
  const shortest = Math.min(base.length, edited.length);
  let start = 0;
  while (start < shortest && base[start] === edited[start]) start++;
  let tail = 0;
  while (tail < shortest - start && base.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  return { start, end: base.length - tail, text: edited.slice(start, edited.length - tail) };
}

/** Joins two edits of one text. Where they touch the same stretch, both versions are kept in full. */
export function mergeText(base: string, mine: string, theirs: string): string {
  if (theirs === base || theirs === mine) return mine;
  if (mine === base) return theirs;
  const [a, b] = [editOf(base, theirs), editOf(base, mine)];
  const [first, second] = a.start <= b.start ? [a, b] : [b, a];
  if (first.end > second.start) return `${theirs}\n\n${mine}`;
  return [
    base.slice(0, first.start),
    first.text,
    base.slice(first.end, second.start),
    second.text,
    base.slice(second.end),
  ].join("");
}
