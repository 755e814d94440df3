/** About five printed pages. A browser lays a whole field out again for each keystroke. */
const PAGE_LENGTH = 15_000;

export interface Span {
  start: number;
  end: number;
}

/** Pages part at line breaks, which belong to neither. The last takes what is left, so it is never a scrap. */
export function pagesOf(notes: string): Span[] {
  const pages: Span[] = [];
  let start = 0;
  while (notes.length - start > 2 * PAGE_LENGTH) {
    const lineBreak = notes.indexOf("\n", start + PAGE_LENGTH);
    if (lineBreak < 0 || notes.length - lineBreak < PAGE_LENGTH / 2) break;
    pages.push({ start, end: notes[lineBreak - 1] === "\r" ? lineBreak - 1 : lineBreak });
    start = lineBreak + 1;
  }
  return [...pages, { start, end: notes.length }];
}

/** The open page is known by the text around it, which typing in it leaves alone. */
export interface OpenPage {
  /** As they were when it was opened. */
  pages: Span[];
  /** With none, all the pages are shown together. */
  at?: number;
  before: string;
  after: string;
}

/** Past the last page, it opens the last. */
export function openPage(notes: string, pages: Span[], wanted?: number): OpenPage {
  const at = wanted === undefined ? undefined : Math.min(wanted, pages.length - 1);
  const { start, end } = pages[at ?? -1] ?? { start: 0, end: notes.length };
  return { pages, at, before: notes.slice(0, start), after: notes.slice(end) };
}

/** False once something else has changed the notes outside the page. */
export function isPageOf({ before, after }: OpenPage, notes: string): boolean {
  return notes.length >= before.length + after.length && notes.startsWith(before) && notes.endsWith(after);
}

/** The open page grows and shrinks with the typing, and every other keeps its text. */
export function pagesNow({ pages, at }: OpenPage, notes: string): Span[] {
  if (at === undefined) return pagesOf(notes);
  const grown = notes.length - (pages.at(-1)?.end ?? 0);
  return pages.map(({ start, end }, index) => ({
    start: index > at ? start + grown : start,
    end: index >= at ? end + grown : end,
  }));
}
