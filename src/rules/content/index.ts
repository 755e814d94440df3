export { type BookEntry, entryFor, makeBook } from "./book/book.ts";
export { STANDARD_PACKS, standardLibrary } from "./standard.ts";
