// A passage is a quote or a picture in a step's notes. The GM can show it to the table, and the step then keeps it.
import { parseHtml, publicHtml } from "../../foundry/rich-text/html.ts";
import { replaceMarkup, targetId, wordsOf, type Markup } from "../../rules/links.ts";
import { derivedId, inSortOrder } from "../../rules/records.ts";
import { withRolls } from "./kept-rolls.ts";
import { htmlForPlayers, PRIVATE_PARTS, strikeHiddenWords } from "./public-text.ts";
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

/** Gives the words and the pictures' paths. */
function contentsOf(html: string, replace: (markup: Markup) => string): { words: string; sources: string[] } {
  const root = parseHtml(html);
  const sources = [...root.querySelectorAll("img")].flatMap((picture) => picture.getAttribute("src") || []);
  return { words: replaceMarkup(root.textContent, replace).trim(), sources };
}

/** The id ignores tags, which the editor rewrites at each save, and the start of a uuid, which differs in a copy. */
function passageId(html: string): string {
  const { words, sources } = contentsOf(publicHtml(html), (markup) =>
    markup.kind === "roll" ? markup.written : targetId(markup) + markup.label,
  );
  return derivedId(words.replace(/\s/g, ""), ...sources);
}

/**
 * Gives the notes as the GM reads them, with the totals of their passages' rolls, and the passages of which the players
 * may know something. One inside another is part of that one.
 */
export function readNotes(step: Step): { notes: HTMLElement; passages: NotesPassage[] } {
  const notes = parseHtml(foundry.utils.cleanHTML(step.system.notes));
  const elements = [...notes.querySelectorAll(PASSAGES)].filter(
    (element) => !element.closest(PRIVATE_PARTS) && !element.parentElement?.closest(PASSAGES),
  );
  const passages = elements.flatMap((element) => {
    const isPicture = !element.matches("blockquote");
    const html = isPicture ? element.outerHTML : element.innerHTML;
    const id = passageId(html);
    const { words, sources } = contentsOf(htmlForPlayers(html, step), wordsOf);
    element.innerHTML = withRolls(element.innerHTML, id, step.system.rolls);
    strikeHiddenWords(element, step);
    return words || sources.length ? { id, element, html, words, isPicture } : [];
  });
  return { notes, passages };
}

/** In the order in which they were shown. */
export const keptPassages = ({ system }: Step): (KeptPassage & { id: string })[] => inSortOrder(system.passages);
