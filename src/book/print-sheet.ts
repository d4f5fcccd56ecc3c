import sheetStyles from "../../styles/print/sheet.scss?inline";
import { localize } from "../foundry/i18n.ts";
import { gameOfCharacter } from "../story/game.ts";
import { bookGame, printPage, renderPage } from "./page.ts";
import { paperHeader } from "./paper.ts";
import { Pictures } from "./pictures.ts";

/** Prints a character for play at a real table, or a blank sheet of their game. */
export async function printSheet(actor: Actor.Implementation, isBlank: boolean, origin: HTMLElement): Promise<void> {
  const gameId = gameOfCharacter(actor.type)?.id;
  if (!gameId) throw new Error(`No game has actors of the type "${actor.type}".`);
  const gameTitle = localize(`Game.${gameId}`);
  const character = isBlank ? undefined : actor;
  const pictures = new Pictures();
  const book = bookGame(gameId);
  const portrait = await pictures.className(character?.img ?? "");
  const sheet = book.characterSheet(paperHeader(gameTitle, portrait, character), character);
  const title = character?.name ?? gameTitle;
  await printPage(await renderPage({ ...sheet, title, styles: [sheetStyles, book.styles], pictures }), origin);
}
