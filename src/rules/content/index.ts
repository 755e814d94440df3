export { type BookEntry, entryFor, makeBook } from "./book/book.ts";
export { libraryWith, STANDARD_PACKS, standardLibrary } from "./standard.ts";
