// A passage is a quote or a picture in a step's notes. The GM can show it to the table, and the step then keeps it.
import { parseHtml, publicHtml } from "../../foundry/rich-text/html.ts";
import { replaceMarkup, wordsOf } from "../../rules/links.ts";
import { derivedId, withIds } from "../../rules/records.ts";
import { withRolls } from "./kept-rolls.ts";
import { htmlForPlayers, PRIVATE_PARTS } from "./public-text.ts";
import type { KeptPassage, Step } from "./step.ts";

const PASSAGES = "blockquote, figure:has(img), img";

export interface NotesPassage {
  id: string;
  /** The quote, figure or picture in the parsed notes. */
  element: Element;
  /** Its contents as they are written, with any secrets and formulas. */
  html: string;
  /** Its public words. A picture may have none. */
  words: string;
  isPicture: boolean;
}

/** The GM does not see a picture's `alt` and `title`, so those could name a secret unnoticed. */
export function passageForPlayers(html: string, step: Step): string {
  const root = parseHtml(htmlForPlayers(html, step));
  for (const picture of root.querySelectorAll("img")) {
    picture.alt = "";
    picture.removeAttribute("title");
  }
  return root.innerHTML;
}

const sourcesIn = (root: Element): string[] =>
  [...root.querySelectorAll("img")].flatMap((picture) => picture.getAttribute("src") || []);

/** Gives the words and the pictures' paths. */
function contentsOf(html: string): { words: string; sources: string[] } {
  const root = parseHtml(html);
  return { words: replaceMarkup(root.textContent, wordsOf).trim(), sources: sourcesIn(root) };
}

/** Gives those of which the players may know something. One inside another is part of that one. */
function passagesIn(notes: HTMLElement, step: Step): NotesPassage[] {
  return [...notes.querySelectorAll(PASSAGES)].flatMap((element) => {
    if (element.closest(PRIVATE_PARTS) || element.parentElement?.closest(PASSAGES)) return [];
    const isPicture = !element.matches("blockquote");
    const html = isPicture ? element.outerHTML : element.innerHTML;
    const shown = contentsOf(htmlForPlayers(html, step));
    if (!shown.words && !shown.sources.length) return [];
    // The id ignores markup, which the editor rewrites whenever any part of the notes is saved.
    const { words, sources } = contentsOf(publicHtml(html));
    const id = derivedId(words.replace(/\s/g, ""), ...sources);
    return { id, element, html, words: shown.words, isPicture };
  });
}

/** Gives the notes as the GM reads them, with the totals of their passages' rolls, and those passages. */
export function readNotes(step: Step): { notes: HTMLElement; passages: NotesPassage[] } {
  const notes = parseHtml(foundry.utils.cleanHTML(step.system.notes));
  const passages = passagesIn(notes, step);
  for (const { id, element } of passages) element.innerHTML = withRolls(element.innerHTML, id, step.system.rolls);
  return { notes, passages };
}

/** In the order in which they were shown. */
export const keptPassages = ({ system }: Step): (KeptPassage & { id: string })[] =>
  withIds(system.passages).sort((a, b) => a.sort - b.sort || (a.id < b.id ? -1 : 1));
