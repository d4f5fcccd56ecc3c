// Nothing inside rich text may name an action. So a text is cut between its blocks, and the buttons stand in the cuts.
import { localize } from "../../foundry/i18n.ts";
import { parseHtml } from "../../foundry/rich-text/html.ts";
import { RichText } from "../../foundry/rich-text/rich-text.ts";
import { readNotes, type NotesPassage } from "../models/passages.ts";
import { withAssetsInBold } from "../models/public-text.ts";
import type { Step } from "../models/step.ts";
import { shorten } from "../rules/telling.ts";

/** A button's name has this much of its passage's words. */
const MAX_LABEL = 40;

/** Gives each child that `standsAlone`, and each run of nodes between those, in a container of its own. */
function cutAround(root: HTMLElement, standsAlone: (child: Element) => boolean): HTMLElement[] {
  const alone = new Set<Node>([...root.children].filter(standsAlone));
  const runs: Node[][] = [[]];
  for (const node of root.childNodes) {
    if (alone.has(node)) runs.push([node], []);
    else runs.at(-1)?.push(node);
  }
  const parts = runs.map((nodes) => {
    const part = root.ownerDocument.createElement("div");
    part.append(...nodes);
    return part;
  });
  return parts.filter((part) => part.children.length || part.textContent.trim());
}

export interface NotesPartView {
  text: RichText;
  /** A block such as a table can hold several. */
  passages: { id: string; isShown: boolean; icon: string; label: string; words: string }[];
}

export function notesPartViews(step: Step, canShow: boolean): NotesPartView[] {
  const { notes, passages } = readNotes(step);
  const all = canShow ? passages : [];
  const within = (block: Element): NotesPassage[] => all.filter(({ element }) => block.contains(element));
  return cutAround(notes, (block) => within(block).length > 0).map((part) => ({
    text: new RichText(withAssetsInBold(part.innerHTML, step), {
      document: step,
      path: "system.notes",
      showSecrets: true,
    }),
    passages: within(part).map(({ id, isPicture, words }) => ({
      id,
      isShown: id in step.system.passages,
      icon: isPicture ? "image" : "book-open",
      label: localize(isPicture ? "Passage.showPicture" : "Passage.readAloud"),
      words: shorten(words, MAX_LABEL),
    })),
  }));
}

export interface PassageView {
  /** Each has the paths of its pictures, which can be enlarged, and then its words. */
  parts: { pictures: string[]; text: RichText }[];
}

/** A picture in the middle of a sentence stays there. */
const isPictureBlock = (block: Element): boolean =>
  block.matches("img") || (!!block.querySelector("img") && (block.matches("figure") || !block.textContent.trim()));

/** The HTML must hold only what the players may know. */
export function passageView(html: string, step?: Step): PassageView {
  const parts = cutAround(parseHtml(html), isPictureBlock).map((part) => {
    const pictures = [...part.children].some(isPictureBlock) ? [...part.querySelectorAll("img")] : [];
    for (const picture of pictures) picture.remove();
    const words = pictures.length && !part.textContent.trim() ? "" : part.innerHTML;
    return {
      pictures: pictures.flatMap((picture) => picture.getAttribute("src") || []),
      text: new RichText(words, { document: step }),
    };
  });
  return { parts };
}
