import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { findCards } from "../../foundry/chat/message-index.ts";
import { cardMessage } from "../../foundry/chat/post.ts";
import { editRichText } from "../../foundry/data/characters.ts";
import { deleteDocument, updateDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { isBlankHtml, parseHtml } from "../../foundry/rich-text/html.ts";
import { MAX_HTML, optionalText } from "../../rules/input.ts";
import { replaceMarkup } from "../../rules/links.ts";
import { escapeText } from "../../rules/plain-html.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";
import { gameOfStory } from "../game.ts";
import { makeRolls, withRolls } from "../models/kept-rolls.ts";
import { passageForPlayers, readNotes } from "../models/passages.ts";
import type { KeptPassage, Step } from "../models/step.ts";
import type { Story } from "../models/story.ts";
import { nextPosition } from "../rules/order.ts";
import { Guard } from "./guard.ts";
import { asGM, inPlay } from "./queue.ts";

/** Shows the table a quote or a picture from the notes of a played step, and keeps it in the story. */
export function showPassage(story: Story, step: Step, id: string): Promise<void> {
  return inPlay(story, async () => {
    const isShown = (): boolean => id in step.system.passages;
    if (step.system.status === "prepared") refuse("movedOn");
    if (isShown()) return;
    const guard = new Guard(() => [step.system.run, isShown()]);
    const passage = readNotes(step).passages.find((other) => other.id === id) ?? refuse("notesChanged");
    const rolls = await makeRolls(optionalText(passage.html, "", MAX_HTML), id, step.system.rolls);
    const { run, status, passages, gameId } = step.system;
    const kept: KeptPassage = {
      html: passageForPlayers(withRolls(passage.html, id, rolls), step),
      sort: nextPosition(Object.values(passages).map(({ sort }) => sort)),
      actionsBefore: status === "ended" ? null : gameOfStory(story).teller().countActions(step),
    };
    const card = { key: `${step.uuid} ${run} ${id}`, game: gameId, stepUuid: step.uuid, run, passageId: id };
    try {
      await saveAndAnnounce(
        () => guard.save(step, { rolls, passages: { [id]: kept } }),
        hasValue(step, `passages.${id}.sort`, kept.sort),
        cardMessage("passage", { ...card, html: kept.html }),
      );
    } catch (error) {
      // Another GM has just shown it, which is what this click asked for.
      if (!isRefusal(error, "movedOn") || !isShown()) throw error;
    }
  });
}

export const passageCards = (step: Step, ids: readonly string[]): ChatMessage.Implementation[] =>
  findCards(step.uuid, "passage").filter(({ system }) => ids.includes(system.passageId));

/** Its rolls stay on the step, so that showing it again gives the same totals. */
export function takeBackPassage(step: Step, id: string): Promise<void> {
  return asGM(step, async () => {
    // The card goes first, because the button for trying again goes with the passage.
    for (const card of passageCards(step, [id])) await deleteDocument(card);
    if (id in step.system.passages) await updateDocument(step, { system: { passages: deleteKeys([id]) } });
  });
}

type Page = JournalEntryPage.Implementation;

const isPage = (dropped: unknown): dropped is Page => dropped instanceof CONFIG.JournalEntryPage.documentClass;

/** A journal with one page stands for that page. */
function pageOf(dropped: unknown): Page {
  if (isPage(dropped)) return dropped;
  if (!(dropped instanceof CONFIG.JournalEntry.documentClass)) return refuse("notPage");
  const [page, another] = dropped.pages.contents;
  return page && !another ? page : refuse("notOnePage", { name: dropped.name });
}

function pictureHtml({ name, src, image }: Page): string {
  const picture = `<img src="${foundry.utils.escapeHTML(src || refuse("blankPage", { name }))}" alt="">`;
  return `<figure>${picture}${image.caption ? `<figcaption>${escapeText(image.caption)}</figcaption>` : ""}</figure>`;
}

/** A page with quotes of its own is the GM's notes around those. Any other is a handout, and becomes one quote. */
function textHtml({ name, text, parent }: Page): string {
  const cleaned = foundry.utils.cleanHTML(optionalText(text.content ?? "", "", MAX_HTML));
  if (isBlankHtml(cleaned)) refuse("blankPage", { name });
  // A link to another page of the same journal can be relative, and would lead nowhere from the notes.
  const html = replaceMarkup(cleaned, ({ written }) =>
    written.replace(/^@UUID\[(?=\.\w+[#\]])/, `@UUID[${parent?.uuid}.JournalEntryPage`),
  );
  return parseHtml(html).querySelector("blockquote") ? html : `<blockquote>${html}</blockquote>`;
}

/** Copies a journal page to the end of a step's notes. Its name stays outside the passage, and so is never shown. */
export function addPageToNotes(step: Step, dropped: unknown): Promise<void> {
  return asGM(step, async () => {
    const page = pageOf(dropped);
    const { name, type } = page;
    if (type !== "text" && type !== "image") refuse("pageKind", { name });
    const html = `<h3>${escapeText(name)}</h3>${type === "image" ? pictureHtml(page) : textHtml(page)}`;
    await editRichText(step, "system.notes", step.system.notes + html);
  });
}
