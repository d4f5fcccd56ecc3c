// What `loadBook` gives.
export { printBook, saveBook } from "./print-book.ts";
export { printSheet } from "./print-sheet.ts";
