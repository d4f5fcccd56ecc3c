// What the players may know of a GM's rich text. It is the same whoever asks.
import { documentAt } from "../../foundry/data/documents.ts";
import { htmlToText, nameAt, paragraphsIn, parseHtml, publicHtml } from "../../foundry/rich-text/html.ts";
import { RichText } from "../../foundry/rich-text/rich-text.ts";
import { linksIn, rewriteParagraph, sentencesOf, targetId, type Link, type Markup } from "../../rules/links.ts";
import { rolledHtml, rolledTextForGM } from "./kept-rolls.ts";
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
  // Foundry labels a dropped link with the name of its target or heading. Any other label is the GM's own wording.
  const isOwnWording = name && !anchor && !label.toLowerCase().includes(name.toLowerCase());
  return (isOwnWording && label) || null;
}

/** Removes a node, and each element around it that is then empty. A table keeps its cells. */
function removeWithEmptyParents(node: Node, root: Node): void {
  const parent = node.parentElement;
  parent?.removeChild(node);
  const isEmpty = parent && !parent.textContent.trim() && !parent.querySelector("img") && !parent.matches("td, th");
  if (isEmpty && parent !== root) removeWithEmptyParents(parent, root);
}

/**
 * Gives the HTML without its secret sections, and without any sentence that holds a hidden roll or names something that
 * the players do not know of. `step` is the scene or situation that it belongs to, if that still exists.
 */
export function htmlForPlayers(html: string, step?: Step): string {
  const root = parseHtml(publicHtml(html));
  for (const element of root.querySelectorAll(NOT_SHOWN)) element.remove();
  // A card stores its rolls as Foundry had drawn them, and so does a text into which a link was pasted.
  for (const button of root.querySelectorAll(HIDDEN_ROLL)) button.replaceWith("[[/gmroll]]");
  for (const link of root.querySelectorAll<HTMLElement>("a[data-uuid]"))
    link.replaceWith(`@UUID[${link.dataset.uuid}]{${link.textContent.replaceAll("}", ")")}}`);
  for (const nodes of paragraphsIn(root)) {
    const runs = nodes.map(({ nodeValue }) => nodeValue ?? "");
    const rewritten = rewriteParagraph(runs, (markup) => markupForPlayers(markup, step));
    for (const [index, node] of nodes.entries()) {
      node.nodeValue = rewritten[index] ?? "";
      if (!node.nodeValue) removeWithEmptyParents(node, root);
    }
  }
  return root.innerHTML;
}

export const textForPlayers = (html: string, step?: Step): string => htmlToText(htmlForPlayers(html, step));

export const richTextForPlayers = (html: string, step?: Step): RichText =>
  new RichText(htmlForPlayers(html, step), { document: step });

/** A GM reads and edits the whole of a framing. */
export const framingOf = (step: Step): RichText =>
  game.user.isGM ? rolledTextForGM(step, "description") : richTextForPlayers(rolledHtml(step, "description"), step);

/**
 * Gives "What happened", which started as the plain text of `outcome`. Version 0.2.0 stored the names of that outcome's
 * hidden links in it, so a sentence that has such a name is left out.
 */
export function summaryForPlayers(step: Step, outcome: string): string {
  const { summary } = step.system;
  if (!outcome.includes("@")) return summary;
  const hidden = linksIn(parseHtml(publicHtml(outcome)).textContent).filter(
    (link) => markupForPlayers(link, step) === null,
  );
  const names = hidden.flatMap(({ label, uuid }) => label || nameAt(uuid) || []);
  if (!names.length) return summary;
  const publicText = textForPlayers(outcome, step);
  const isKept = (sentence: string): boolean =>
    !names.some((name) => sentence.includes(name)) || publicText.includes(sentence.trim());
  const lines = summary.split("\n").map((line) => sentencesOf(line).filter(isKept).join("").trim());
  return lines.filter(Boolean).join("\n");
}
