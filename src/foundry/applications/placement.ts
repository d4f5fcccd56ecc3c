// Foundry opens every window in the middle of the screen, on top of the last. Ours open side by side, between
// Foundry's controls and its sidebar, and below the bar.
import { freeSpans, MIN_WINDOW_WIDTH, placeBeside, rightOf, type Span } from "../../rules/placement.ts";

type Window = foundry.applications.api.ApplicationV2.Any;

const MARGIN = 8;

/** The room that Foundry's scene controls take at the left. */
const CONTROLS_WIDTH = 104;

/** On a low screen a window rather covers the bar than shrinks below this. */
const MIN_HEIGHT = 400;

/** The room that the open sidebar takes. It starts collapsed, and chat then shows its new messages there. */
const SIDEBAR_WIDTH = 348;

// oxlint-disable-next-line no-restricted-globals -- The global is the main page, whichever window has the focus.
export const mainPage = (): Document => document;

const barBottom = (): number => mainPage().getElementById("ol-bar")?.getBoundingClientRect().bottom ?? 0;

function spanOf({ element }: Window): Span {
  const { left, width } = element.getBoundingClientRect();
  return { left, width };
}

function area(): Span {
  const sidebarLeft = mainPage().getElementById("sidebar")?.getBoundingClientRect().left ?? Infinity;
  const right = Math.min(sidebarLeft, mainPage().documentElement.clientWidth - SIDEBAR_WIDTH);
  return { left: CONTROLS_WIDTH, width: right - MARGIN - CONTROLS_WIDTH };
}

/** A detached window is on a page of its own, and a minimised one takes no room. */
const isOnScreen = ({ element, hasFrame }: Window): boolean =>
  hasFrame && element?.ownerDocument === mainPage() && !element.matches(".minimized");

const isInTheWay = (app: Window): boolean => isOnScreen(app) && app.element.matches(".ol-window");

const windowsBeside = (app: Window): Window[] =>
  [...foundry.applications.instances.values()].filter((other) => other !== app && isInTheWay(other));

type Position = Partial<Span & { top: number; height: number | "auto" }>;

/** Where we last put each window. One that is anywhere else has been moved by its user, and is left there. */
const givenSpans = new WeakMap<Window, string>();

const spanKey = ({ position }: Window): string => [position.left, position.width].join();

const isMovedByUser = (app: Window): boolean => (givenSpans.get(app) ?? spanKey(app)) !== spanKey(app);

function move(app: Window, position: Position): void {
  app.setPosition(position);
  givenSpans.set(app, spanKey(app));
}

function moveBelowBar(app: Window): void {
  if (!isOnScreen(app)) return;
  const screenHeight = mainPage().documentElement.clientHeight;
  const { height } = app.element.getBoundingClientRect();
  const top = Math.max(0, Math.min(barBottom() + MARGIN, screenHeight - Math.min(height, MIN_HEIGHT)));
  app.setPosition({ top, ...(top + height > screenHeight && { height: screenHeight - top - MARGIN }) });
}

/** Keeps one of Foundry's own windows clear of the bar and the sidebar. */
export function fitIntoArea(app: Window): void {
  if (!isOnScreen(app)) return;
  const width = Math.min(spanOf(app).width, Math.max(MIN_WINDOW_WIDTH, area().width));
  app.setPosition({ left: Math.max(0, rightOf(area()) - width), width });
  moveBelowBar(app);
}

/** The window that made room for each of these, and where it was before. */
const displaced = new WeakMap<Window, { other: Window; span: Span }>();

/** Places a window that has just opened. */
export function placeWindow(app: Window): void {
  if (!isInTheWay(app) || isMovedByUser(app)) return;
  const others = windowsBeside(app);
  const { width, height }: { width?: number | "auto"; height?: number | "auto" } = app.options.position;
  const { neighbour, ...own } = placeBeside(area(), others.map(spanOf), Number(width));
  move(app, { ...own, height: height ?? "auto" });
  moveBelowBar(app);
  const [other] = others;
  if (!other || !neighbour) return;
  displaced.set(app, { other, span: spanOf(other) });
  move(other, neighbour);
}

/** Gives back the room that a window, which has now closed, took from its neighbour. */
export function returnRoom(app: Window): void {
  const { other, span } = displaced.get(app) ?? {};
  displaced.delete(app);
  if (other && span && isInTheWay(other) && !isMovedByUser(other) && windowsBeside(other).every((rest) => rest === app))
    move(other, span);
}

/** Makes a window wider, as far as there is free room at its right. */
export function widenWindow(app: Window, width: number): void {
  if (!isInTheWay(app)) return;
  const own = spanOf(app);
  const room = freeSpans(area(), windowsBeside(app).map(spanOf)).find((span) => rightOf(span) > own.left);
  const wider = Math.min(width, room ? rightOf(room) - own.left : 0);
  if (wider > own.width) move(app, { width: wider });
}

/** The bar grows when something is waiting for the user, and a window that was just below it must not hide that. */
export function keepWindowsBelowBar(before: number): void {
  const now = barBottom();
  for (const app of [...foundry.applications.instances.values()].filter(isOnScreen)) {
    const { top } = app.element.getBoundingClientRect();
    if (top >= before && top < now) moveBelowBar(app);
  }
}
