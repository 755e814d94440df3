/** Puts `text` in place of the stretch from `start` to `end`. */
export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

/** The one edit that turns `from` into `to`. */
export function editBetween(from: string, to: string): TextEdit {
  if (from === to) return { start: 0, end: 0, text: "" };
  const shortest = Math.min(from.length, to.length);
  let start = 0;
  while (start < shortest && from.charCodeAt(start) === to.charCodeAt(start)) start++;
  let tail = 0;
  while (tail < shortest - start && from.charCodeAt(from.length - 1 - tail) === to.charCodeAt(to.length - 1 - tail))
    tail++;
  return { start, end: from.length - tail, text: to.slice(start, to.length - tail) };
}

export function edited(text: string, edit: TextEdit): string {
  return text.slice(0, edit.start) + edit.text + text.slice(edit.end);
}
