import bookStyles from "../../styles/print/book.scss?inline";
import { refuse } from "../rules/refusal.ts";
import type { Story } from "../story/models/story.ts";
import { fileName } from "../story/rules/file-name.ts";
import { bookView } from "./book-view.ts";
import { bookGame, printPage, renderPage } from "./page.ts";
import { Pictures } from "./pictures.ts";

async function renderBook(story: Story): Promise<string> {
  if (!story.system.playedSteps.length) refuse("noStory");
  const book = bookGame(story.system.gameId);
  const pictures = new Pictures();
  const view = await bookView(story, book, pictures);
  return renderPage({ title: story.name, template: "print/book", view, styles: [bookStyles, book.styles], pictures });
}

export const printBook = async (story: Story, origin: HTMLElement): Promise<void> =>
  printPage(await renderBook(story), origin);

export async function saveBook(story: Story): Promise<void> {
  foundry.utils.saveDataToFile(await renderBook(story), "text/html", `${fileName(story.name) ?? "book"}.html`);
}
