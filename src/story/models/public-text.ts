// What the players may know of a GM's rich text. It is the same whoever asks.
import { documentAt } from "../../foundry/data/documents.ts";
import { localize } from "../../foundry/i18n.ts";
import { htmlToText, paragraphsIn, parseHtml, publicHtml } from "../../foundry/rich-text/html.ts";
import { RichText } from "../../foundry/rich-text/rich-text.ts";
import {
  replaceMarkup,
  rewriteParagraph,
  targetId,
  textOf,
  type Link,
  type Markup,
  type Piece,
} from "../../rules/links.ts";
import { rolledHtml, storedAt } from "./kept-rolls.ts";
import { isStep, type Step } from "./step.ts";
import { isStory } from "./story.ts";

const NOT_SHOWN = "document-embed, .content-embed, [hidden], [style*='display: none'], [style*='display:none']";

/** The players get nothing from inside these. */
export const PRIVATE_PARTS = `section.secret:not(.revealed), ${NOT_SHOWN}`;

const HIDDEN_ROLL = "a.inline-roll[data-mode]:not([data-mode='roll'], [data-mode^='public'])";

/** The uuid of a whole actor or item, in the world or in a compendium. */
const PERSON_OR_THING = /^(?:Compendium\.[^.]+\.[^.]+\.)?(?:Actor|Item)\.[^.]+$/;

function targetOf(link: Link, step?: Step): unknown {
  // The id finds a step of the same story, whether the uuid is relative or leads to the story's original.
  const sibling = step?.parent?.items.get(targetId(link));
  // What a user can read of a compendium depends on their rights, so only the world is searched.
  return sibling ?? (/^(?:Compendium)?\./.test(link.uuid) ? undefined : documentAt(link.uuid));
}

/** Whether every player may open it. A story's steps are theirs to open only once played. */
function isPublic(target: unknown): boolean {
  if (isStep(target)) return target.system.status !== "prepared";
  if (target instanceof CONFIG.Item.documentClass && target.parent) return isPublic(target.parent);
  const { INHERIT, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const level = Number(target && foundry.utils.getProperty(target, "ownership.default"));
  return level === INHERIT ? isPublic(Reflect.get(Object(target), "parent")) : level >= OBSERVER;
}

/** Gives what the players get in place of a link or a roll, or null if its words are the GM's alone. */
function markupForPlayers(markup: Markup, step?: Step): string | null {
  if (markup.kind === "roll") return markup.isOpen ? markup.written : null;
  const { kind, written, uuid, anchor, label } = markup;
  const target = targetOf(markup, step);
  if (kind === "embed") return isPublic(target) ? written : "";
  if (!uuid) return written;
  const name = String(Reflect.get(Object(target), "name") ?? "");
  if (isPublic(target)) return label ? written : `${written.replace(/{}$/, "")}{${name.replaceAll("}", ")")}}`;
  if (PERSON_OR_THING.test(uuid) && !isStep(target)) {
    const story: unknown = step?.parent;
    return label ? written : (isStory(story) && story.system.met[targetId(markup)]?.name) || null;
  }
  // Foundry labels a dropped link with the name of its target or heading, and keeps that label if the name changes.
  // So only words in lower case, such as "a door", are taken for the GM's own.
  const isOwnWording = name && !anchor && /^\p{Ll}/u.test(label) && !label.toLowerCase().includes(name.toLowerCase());
  return isOwnWording ? label : null;
}

/** Removes a node, and each element around it that is then empty. A table keeps its cells. */
function removeWithEmptyParents(node: Node, root: Node): void {
  const parent = node.parentElement;
  parent?.removeChild(node);
  const isEmpty = parent && !parent.textContent.trim() && !parent.querySelector("img") && !parent.matches("td, th");
  if (isEmpty && parent !== root) removeWithEmptyParents(parent, root);
}

/** Gives each text node, with what the players get of it. */
function piecesIn(root: Element, step?: Step): [Node, Piece[]][] {
  // A card stores its rolls as Foundry had drawn them, and so does a text into which a link was pasted.
  for (const button of root.querySelectorAll(HIDDEN_ROLL)) button.replaceWith("[[/gmroll]]");
  for (const link of root.querySelectorAll<HTMLElement>("a[data-uuid]"))
    link.replaceWith(`@UUID[${link.dataset.uuid}]{${link.textContent.replaceAll("}", ")")}}`);
  return paragraphsIn(root).flatMap((nodes) => {
    const runs = nodes.map(({ nodeValue }) => nodeValue ?? "");
    const pieces = rewriteParagraph(runs, (markup) => markupForPlayers(markup, step));
    return nodes.map((node, index): [Node, Piece[]] => [node, pieces[index] ?? []]);
  });
}

/**
 * Gives the HTML without its secret sections, and without any sentence that holds a hidden roll or names something that
 * the players do not know of. `step` is the scene or situation that it belongs to, if that still exists.
 */
export function htmlForPlayers(html: string, step?: Step): string {
  const root = parseHtml(publicHtml(html));
  for (const element of root.querySelectorAll(NOT_SHOWN)) element.remove();
  for (const [node, pieces] of piecesIn(root, step)) {
    node.nodeValue = textOf(pieces);
    if (!node.nodeValue) removeWithEmptyParents(node, root);
  }
  return root.innerHTML;
}

/** Shows the GM what `htmlForPlayers` leaves out, other than secret sections, and says why. */
export function strikeHiddenWords(root: Element, step: Step): void {
  const create = (tag: string, textContent: string, className: string): HTMLElement =>
    Object.assign(root.ownerDocument.createElement(tag), { textContent, className });
  const affected = piecesIn(root, step).filter(
    ([node, pieces]) => pieces.some(({ text }) => !text) && !node.parentElement?.closest(PRIVATE_PARTS),
  );
  for (const [node, pieces] of affected) {
    const marked = root.ownerDocument.createDocumentFragment();
    for (const { written, text } of pieces) marked.append(text ? written : create("s", written, "ol-soft"));
    node.parentNode?.replaceChild(marked, node);
  }
  if (affected.length) root.append(create("p", localize("Passage.struckOut"), "ol-remark"));
}

/**
 * Gives what the players have been shown already. Its words stay, whatever becomes of the documents that it links to.
 * An embedded document is read afresh each time, so that has to be public still.
 */
export const shownAgain = (html: string): string =>
  replaceMarkup(publicHtml(html), (markup) =>
    markup.kind === "embed" ? (markupForPlayers(markup) ?? "") : markup.written,
  );

export const textForPlayers = (html: string, step?: Step): string => htmlToText(htmlForPlayers(html, step));

export const richTextForPlayers = (html: string, step?: Step): RichText =>
  new RichText(htmlForPlayers(html, step), { document: step });

/** A link to an asset leads only to its story, where the GM is already. */
export const withAssetsInBold = (html: string, step: Step): string =>
  replaceMarkup(html, (markup) =>
    markup.kind === "link" && markup.uuid === step.parent?.uuid && markup.label
      ? `<b>${markup.label}</b>`
      : markup.written,
  );

/** The GM reads `shown`, and edits what the field stores. */
export const richTextForGM = (step: Step, field: string, shown: Element): RichText =>
  new RichText(withAssetsInBold(shown.innerHTML, step), {
    document: step,
    path: `system.${field}`,
    showSecrets: true,
    stored: storedAt(step, field),
  });

/** Gives a field that is told to the players, such as "description", as the GM reads it. */
export function rolledTextForGM(step: Step, field: string): RichText {
  const shown = parseHtml(rolledHtml(step, field));
  strikeHiddenWords(shown, step);
  return richTextForGM(step, field, shown);
}

export const framingOf = (step: Step): RichText =>
  game.user.isGM ? rolledTextForGM(step, "description") : richTextForPlayers(rolledHtml(step, "description"), step);
