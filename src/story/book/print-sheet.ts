import sheetStyles from "../../../styles/print/sheet.scss?inline";
import { templatePath } from "../../foundry/applications/templates.ts";
import { localize } from "../../foundry/i18n.ts";
import { gameOfCharacter } from "../../foundry/map-game.ts";
import { loadBookGame, printPage, renderPage } from "./page.ts";
import { paperHeader } from "./paper.ts";
import { Pictures } from "./pictures.ts";

/** Prints a character for play at a real table, or a blank sheet of their game. */
export async function printSheet(actor: Actor.Implementation, isBlank: boolean, origin: HTMLElement): Promise<void> {
  const gameId = gameOfCharacter(actor.type)?.id;
  if (!gameId) throw new Error(`No game has actors of the type "${actor.type}".`);
  const gameTitle = localize(`Game.${gameId}`);
  const character = isBlank ? undefined : actor;
  const pictures = new Pictures();
  const [book, portrait] = await Promise.all([
    loadBookGame(gameId),
    pictures.className(character?.img ?? ""),
    foundry.applications.handlebars.loadTemplates({ "ol-paper-header": templatePath("print/parts/paper-header") }),
  ]);
  const sheet = book.characterSheet(paperHeader(gameTitle, portrait, character), character);
  const title = character?.name ?? gameTitle;
  await printPage(await renderPage({ ...sheet, title, styles: [sheetStyles, book.styles], pictures }), origin);
}
