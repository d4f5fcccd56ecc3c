// Foundry opens every window in the middle of the screen, over the bar and the last window. Ours open below the bar,
// each a step lower than the last.

type Window = foundry.applications.api.ApplicationV2.Any;

const GAP = 8;

/** Enough to read the title of the window behind. */
const STEP = 32;

// oxlint-disable-next-line no-restricted-globals -- The global is the main page, whichever window has the focus.
export const mainPage = (): Document => document;

const boxOf = (id: string): DOMRect | undefined => mainPage().getElementById(id)?.getBoundingClientRect();

/** On a low screen, a window covers part of the bar and keeps half of the height. */
const belowBar = (): number =>
  Math.min((boxOf("ol-bar")?.bottom ?? 0) + GAP, mainPage().documentElement.clientHeight / 2);

/** A window that has been placed before opens where it was closed. */
const placed = new WeakSet<Window>();

/** A detached window is on a page of its own. */
const isOnMainPage = (app: Window): boolean => app.hasFrame && app.element?.ownerDocument === mainPage();

const openWindows = (): Window[] =>
  [...foundry.applications.instances.values()].filter((app) => placed.has(app) && isOnMainPage(app));

const topOf = ({ element }: Window): number => element.getBoundingClientRect().top;

/** Foundry would push a window that is too tall back up, so it is shortened. */
function setTop(app: Window, top: number): void {
  const room = mainPage().documentElement.clientHeight - top - GAP;
  app.setPosition({ top, ...(app.element.offsetHeight > room && { height: room }) });
}

function isAcross(app: Window, other: Window): boolean {
  const [a, b] = [app.element.getBoundingClientRect(), other.element.getBoundingClientRect()];
  return other !== app && a.left < b.right && b.left < a.right;
}

/** Gives how far below `top` a window must go, to leave the titles of the others in view. */
function stepsDown(app: Window, top: number): number {
  const takenTops = openWindows().flatMap((other) => (isAcross(app, other) ? topOf(other) : []));
  let offset = 0;
  while (takenTops.some((taken) => Math.round(Math.abs(taken - top - offset)) < STEP)) offset += STEP;
  return offset;
}

/** A new window starts beside Foundry's scene controls, and is narrowed to end before the sidebar. */
function setLeft(app: Window, offset: number): void {
  const left = (boxOf("scene-controls")?.right ?? 0) + GAP + offset;
  const room = (boxOf("sidebar")?.left ?? Infinity) - GAP - left;
  const width = Math.min(app.element.offsetWidth, Math.max(room, mainPage().documentElement.clientWidth / 2));
  app.setPosition({ left, width });
}

/** The windows that the bar has moved down: where each was before, and the top that it was given. */
const pushed = new WeakMap<Window, { before: { top: number; height: number | "auto" }; top: number }>();

/** A window that its user has moved since stays where they put it. */
function moveBack(app: Window): void {
  const move = pushed.get(app);
  if (move && Math.abs(topOf(app) - move.top) < 1) app.setPosition(move.before);
  pushed.delete(app);
}

/** Places a window that has just opened. */
export function placeWindow(app: Window): void {
  if (!isOnMainPage(app)) return;
  const isNew = !placed.has(app);
  placed.add(app);
  if (isNew) setLeft(app, 0);
  else moveBack(app);
  const top = isNew ? belowBar() : Math.max(topOf(app), belowBar());
  const offset = stepsDown(app, top);
  if (isNew && offset) setLeft(app, offset);
  setTop(app, top + offset);
}

/** Where the room below the bar began when the bar was last drawn. */
let lastBelowBar = 0;

/** The bar grows when it has more to show. Windows that it reaches move down together, and go back when it shrinks. */
export function keepWindowsBelowBar(): void {
  mainPage().body.style.setProperty("--ol-bar-bottom", `${boxOf("ol-bar")?.bottom ?? 0}px`);
  const [before, now] = [lastBelowBar, belowBar()];
  lastBelowBar = now;
  if (now === before) return;
  const windows = openWindows().filter((app) => topOf(app) >= before - GAP);
  windows.forEach(moveBack);
  const overlap = now - Math.min(...windows.map(topOf));
  for (const app of overlap > 0 ? windows : []) {
    const { top, height } = app.position;
    setTop(app, topOf(app) + overlap);
    pushed.set(app, { before: { top, height }, top: topOf(app) });
  }
}
