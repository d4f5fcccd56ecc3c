// What `loadBook` gives.
import bookStyles from "../../styles/print/book.scss?inline";
import sheetStyles from "../../styles/print/sheet.scss?inline";
import { localize } from "../foundry/i18n.ts";
import { refuse } from "../rules/refusal.ts";
import { gameOfCharacter, gameOfStory } from "../story/game.ts";
import type { Story } from "../story/models/story.ts";
import { fileName } from "../story/rules/file-name.ts";
import { bookView } from "./book-view.ts";
import { printPage, renderPage } from "./page.ts";
import { paperHeader } from "./paper.ts";

async function renderBook(story: Story): Promise<string> {
  if (!story.system.playedSteps.length) refuse("noStory");
  const definition = gameOfStory(story);
  return renderPage(story.name, definition.id, bookStyles, async (pictures) => ({
    template: "print/book",
    view: await bookView(story, definition, pictures),
  }));
}

export const printBook = async (story: Story, origin: HTMLElement): Promise<void> =>
  printPage(await renderBook(story), origin);

export async function saveBook(story: Story): Promise<void> {
  foundry.utils.saveDataToFile(await renderBook(story), "text/html", `${fileName(story.name) ?? "book"}.html`);
}

/** Prints a character for play at a real table, or a blank sheet of their game. */
export async function printSheet(actor: Actor.Implementation, isBlank: boolean, origin: HTMLElement): Promise<void> {
  const definition = gameOfCharacter(actor.type);
  if (!definition) throw new Error(`No game has actors of the type "${actor.type}".`);
  const gameTitle = localize(`Game.${definition.id}`);
  const character = isBlank ? undefined : actor;
  const html = await renderPage(character?.name ?? gameTitle, definition.id, sheetStyles, async (pictures) => {
    const portrait = await pictures.className(character?.img ?? "");
    return definition.book.characterSheet(paperHeader(gameTitle, portrait, character), character);
  });
  await printPage(html, origin);
}
