// Anyone can pause the game without giving a reason. Nothing is stored, so no record says who did.
import type { Actions } from "../foundry/applications/actions.ts";
import { LiveApplicationMixin } from "../foundry/applications/live-application.ts";
import { announceToScreenReaders } from "../foundry/applications/live-region.ts";
import { focusNextStep, isTypingOn } from "../foundry/applications/patch.ts";
import { enqueue } from "../foundry/data/queue.ts";
import type { GameId } from "../foundry/game-id.ts";
import { localize } from "../foundry/i18n.ts";
import { SYSTEM } from "../foundry/system.ts";
import { games } from "../story/game.ts";
import { barGame } from "./bar-game.ts";

const CHANNEL = `system.${SYSTEM}`;

/**
 * How many times the table has paused or resumed, so it is odd during a pause. A client that reloads or reconnects has
 * missed socket messages. Clients therefore send each other this count, and the higher one wins.
 */
let toggleCount = 0;

const isPaused = (count = toggleCount): boolean => count % 2 === 1;

/** With no GM connected, a player must be able to end the pause. */
const mayResume = (user: User.Implementation | undefined): boolean => !!user?.isGM || !game.users.activeGM;

const sendCount = (): void => void game.socket.emit(CHANNEL, toggleCount);

function setCount(count: number): void {
  const paused = isPaused(count);
  const isChanged = paused !== isPaused();
  toggleCount = count;
  if (!isChanged) return;
  // Players set Foundry's pause too, in case they missed the GM's broadcast. Without a GM, it stays as the GM left it.
  // A GM broadcasts even if nothing changes here, because their own earlier broadcast may still be on its way.
  if (game.users.activeGM) game.togglePause(paused, { broadcast: game.user.isGM });
  void enqueue("pause", () => showNotice(paused));
}

function setPaused(paused: boolean): void {
  if (paused === isPaused()) return;
  setCount(toggleCount + 1);
  sendCount();
}

export function pause(): void {
  // This client's count may be behind the others', and a request to pause must work even then.
  game.socket.emit(CHANNEL, "pause");
  setPaused(true);
}

function resume(): void {
  if (mayResume(game.user)) setPaused(false);
}

function onMessage(message: unknown, senderId: string): void {
  if (message === "pause") setPaused(true);
  if (typeof message !== "number") return;
  if (message < toggleCount) return sendCount();
  const endsPause = isPaused() && !isPaused(message);
  if (!endsPause || mayResume(game.users.get(senderId))) setCount(message);
  else if (game.user.isActiveGM) {
    // The players resumed while this GM was disconnected. The GM's pause wins.
    setCount(message + 1);
    sendCount();
  }
}

/** Foundry launches every world paused. A GM's client calls this when play starts. */
export function unpauseFoundry(): void {
  if (game.paused && !isPaused()) game.togglePause(false, { broadcast: true });
}

export function listenForPause(): void {
  game.socket.on(CHANNEL, onMessage);
  game.socket.on("connect", sendCount);
  // A GM who unpauses Foundry, as with the Space key, ends our pause too.
  Hooks.on("pauseGame", (paused, { userId = game.user.id }) => {
    if (!paused && game.user.isGM && userId === game.user.id) resume();
  });
  sendCount();
}

export interface PauseView {
  gameId: GameId | undefined;
  canResume: boolean;
}

/** The notice is the same for whoever paused as for everyone else. It stands in front of every window. */
class PauseNotice extends LiveApplicationMixin(foundry.applications.api.ApplicationV2)<PauseView> {
  static override DEFAULT_OPTIONS = { id: "ol-pause", window: { frame: false, positioned: false } };

  protected override readonly template = "stage/pause";

  protected override view(): PauseView {
    return { gameId: (barGame() ?? games[0])?.id, canResume: mayResume(game.user) };
  }

  protected override actions(): Actions {
    return { resume };
  }
}

const notice = new PauseNotice();

async function showNotice(paused: boolean): Promise<void> {
  announceToScreenReaders(localize(paused ? "Pause.title" : "Pause.over"));
  await (paused ? notice.render({ force: true }) : notice.close({ animate: false }));
  if (!paused) return;
  // The notice gets the focus, and Resume does not, so that an Enter meant for something else cannot press it.
  if (!isTypingOn(notice.element.ownerDocument)) focusNextStep(notice.element);
}
