// What both games' printed character sheets share.
import { shorten } from "../story/rules/telling.ts";

/** A description can be far longer than a sheet has room for. */
const MAX_DESCRIPTION = 600;

export interface PaperHeaderView {
  gameTitle: string;
  /** The CSS class of the portrait. These three are blank on a blank sheet. */
  portrait: string;
  name: string;
  description: string;
}

export interface PageBody {
  template: string;
  view: object;
}

/** What a game adds to the printed book and sheets. */
export interface BookGame {
  /** The path of a picture in black, for the cover and the last page. It may be blank. */
  emblem: string;
  /** Without a character, the sheet is blank. */
  characterSheet(header: PaperHeaderView, character?: Actor.Implementation): PageBody;
}

export function paperHeader(gameTitle: string, portrait: string, character?: Actor.Implementation): PaperHeaderView {
  const description = shorten(character?.system.description.replace(/\s+/g, " ").trim() ?? "", MAX_DESCRIPTION);
  return { gameTitle, portrait, name: character?.name ?? "", description };
}

/** The more there is written on a sheet, the smaller it is printed, so that it stays on one page. */
export function densityOf({ name, description }: PaperHeaderView, lines: string[]): "roomy" | "close" | "tight" {
  const rowsOf = (text: string, width: number): number => Math.max(1, Math.ceil(text.length / width));
  // The widths are how many characters fit on a row of a roomy sheet.
  const rows = lines.reduce((sum, line) => sum + rowsOf(line, 50), rowsOf(name, 22) + rowsOf(description, 90));
  return rows <= 14 ? "roomy" : rows <= 20 ? "close" : "tight";
}

/** Handlebars repeats only over a list. */
export const countTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

/** Gives a row of boxes, of which the first few are ticked. */
export const boxes = (count: number, ticked: number): { number: number; isTicked: boolean }[] =>
  countTo(count).map((number) => ({ number, isTicked: number <= ticked }));

/** More ruled lines than a page has room for. Those that do not fit are not shown. */
export const RULED_LINES = countTo(16);
