// Text that is hard to show: a language of long words, and users' words that look like markup.
import english from "../../../lang/en.json" with { type: "json" };
import { SYSTEM } from "./cast.ts";

const LATIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const CYRILLIC = "абцдефгхижклмнопшрстувщэызАБЦДЕФГХИЖКЛМНОПШРСТУВЩЭЫЗ";

/** A language with no Latin letter, whose every word is half as long again. Placeholders stay. */
export const pseudo = (text) =>
  text.replace(/{\w+}|[a-z]+/gi, (word) => {
    if (word.startsWith("{")) return word;
    const longer = word + word.toLowerCase().slice(0, Math.ceil(word.length / 2));
    return longer.replace(/./g, (letter) => CYRILLIC[LATIN.indexOf(letter)]);
  });

const body = JSON.stringify(english, (_key, value) => (typeof value === "string" ? pseudo(value) : value));

/** The options with which a user joins in that language. */
export const IN_PSEUDO = {
  // Not English, where the browser itself would join names with "and".
  language: "es",
  async prepare(page) {
    const contentType = "application/json";
    await page.route(`**/systems/${SYSTEM}/lang/*.json*`, (route) => route.fulfill({ body, contentType }));
    // The compendiums stay in English.
    await page.route("**/translations/es.json*", (route) => route.fulfill({ body: "{}", contentType }));
  },
};

const MARKUP = `<template><u>O'Neil & "Co"</u> &lt; [[1d6]] @name @UUID[a.b] {name} {{x}} $& \\ \`雨\` ${"W".repeat(300)}`;

export const tricky = (words) => `«${words} ${MARKUP}»`;

/** Removes each tricky text that is shown exactly as it was typed, and adds its words to `seen`. */
export function withoutTricky(text, seen: Set<string>) {
  // A recap cuts a long line short.
  const whole = text.replace(/(«(\w+) [^«»]*)…$/, (cut, start, words) => (tricky(words).startsWith(start) ? "" : cut));
  return whole.replace(/«(\w+) [^«]*?»/g, (shown, words) => {
    if (shown !== tricky(words)) return shown;
    seen.add(words);
    return "";
  });
}

/** In the page: undoes `pseudo` and `tricky` in the text of these elements. Gives a function that puts it back. */
async function showPlainText({ roots, latin, cyrillic }) {
  const before = new Map();
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    // In rich text, one tricky text lies across several nodes.
    let isInTricky = false;
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.parentElement.closest("textarea, [contenteditable=true]")) continue;
      before.set(node, node.nodeValue);
      node.nodeValue = `${isInTricky ? "« " : ""}${node.nodeValue}`
        .replace(/«(\w*) [^»…]*([»…]?)/g, (_all, words, end) => {
          isInTricky = !end;
          return words;
        })
        .replace(/\p{Script=Cyrillic}+/gu, (word) =>
          word.slice(0, Math.floor((word.length * 2) / 3)).replace(/./g, (letter) => latin[cyrillic.indexOf(letter)]),
        );
    }
    // Measuring starts to load any font that the new text needs.
    root.getBoundingClientRect();
  }
  await document.fonts.ready;
  return () => before.forEach((text, node) => (node.nodeValue = text));
}

/** Runs `look` while a surface shows English, and the users' words without their markup. */
export async function inPlainEnglish(surface, look) {
  const roots = await surface.elementHandles();
  const putBack = await surface.page().evaluateHandle(showPlainText, { roots, latin: LATIN, cyrillic: CYRILLIC });
  const found = await look();
  await putBack.evaluate((run) => run());
  return found;
}
