/** The regions of Foundry's interface, and stand-ins for the controls that take room in them. */
import { el, icon, iconButton } from "../html.ts";
import { game, ui } from "../state.ts";

const board = el("div", { id: "board" });
const pause = el("div", { id: "pause", role: "status" });
const controls = el("div", { id: "scene-controls" });
const navigation = el("div", { id: "scene-navigation" });
const players = el("aside", { id: "players", "aria-label": "Connected users" });
const leftColumn = el("div", { id: "ui-left-column-1" }, controls, players);
const bottom = el("footer", { id: "ui-bottom" });
const rightColumn = el("div", { id: "ui-right-column-1" });
const right = el("section", { id: "ui-right" }, rightColumn);

/** The regions are in Foundry's page before any script runs. They are empty until after `ready`. */
export function addRegions(): void {
  const left = el("section", { id: "ui-left" }, leftColumn, el("div", { id: "ui-left-column-2" }, navigation));
  const middle = el("section", { id: "ui-middle" }, el("header", { id: "ui-top" }), bottom);
  const regions = el("div", { id: "interface", class: "themed" }, left, middle, right);
  document.querySelector("main")?.before(board, pause, regions);
  players.before(...document.querySelectorAll("#masthead"));
  document.body.classList.add("game");
}

export function fillRegions(): void {
  const toggle = (): void => game.togglePause(!game.paused, { broadcast: true });
  if (game.user.isGM) controls.append(iconButton("Pause or resume the game", "pause", toggle));
  bottom.append(ui.hotbar.element);
  rightColumn.append(el("aside", { id: "chat-notifications", "aria-label": "New messages" }, ui.chat._toasts));
  right.append(ui.sidebar.element);
  drawScene();
  drawPlayers();
  drawPause();
}

/** There is no canvas, so the active Scene is only its picture. */
export function drawScene(): void {
  const { active } = game.scenes;
  const src = active?._picture;
  if (!src) board.replaceChildren();
  else if (board.firstElementChild?.getAttribute("src") !== src) board.replaceChildren(el("img", { src, alt: "" }));
  navigation.replaceChildren(...(active ? [el("p", {}, active.name)] : []));
}

export function drawPlayers(): void {
  const connected = game.users.filter(({ active }) => active);
  players.replaceChildren(el("ol", {}, ...connected.map(({ name }) => el("li", {}, name))));
}

export function drawPause(): void {
  pause.classList.toggle("paused", game.paused);
  pause.replaceChildren(...(game.paused ? [icon("fa-solid fa-pause"), "Game paused"] : []));
}
