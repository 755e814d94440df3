/** About five printed pages. A browser lays a whole field out again for each keystroke. */
const PAGE_LENGTH = 15_000;

/** A page is known by the text around it, which typing in it leaves alone. */
export interface NotePage {
  before: string;
  after: string;
}

export const WHOLE: NotePage = { before: "", after: "" };

/** Pages part at line breaks, which belong to neither. The last takes what is left, so it is never a scrap. */
export function pagesOf(notes: string): NotePage[] {
  const pages: NotePage[] = [];
  const lineBreak = /\n/g;
  let start = 0;
  while (notes.length - start > 2 * PAGE_LENGTH) {
    lineBreak.lastIndex = start + PAGE_LENGTH;
    const found = lineBreak.exec(notes);
    if (!found || notes.length - found.index < PAGE_LENGTH / 2) break;
    const end = notes[found.index - 1] === "\r" ? found.index - 1 : found.index;
    pages.push({ before: notes.slice(0, start), after: notes.slice(end) });
    start = lineBreak.lastIndex;
  }
  return [...pages, { before: notes.slice(0, start), after: "" }];
}

/** False once something else has changed the notes outside the page. */
export function isPageOf({ before, after }: NotePage, notes: string): boolean {
  return notes.length >= before.length + after.length && notes.startsWith(before) && notes.endsWith(after);
}

export function textOn({ before, after }: NotePage, notes: string): string {
  return notes.slice(before.length, notes.length - after.length);
}
