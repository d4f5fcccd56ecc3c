// Anyone can pause the game without giving a reason. Nothing is stored, so no record says who did.
import type { Actions } from "../foundry/applications/actions.ts";
import { LiveApplicationMixin } from "../foundry/applications/live-application.ts";
import { announceToScreenReaders } from "../foundry/applications/live-region.ts";
import { focusNextStep } from "../foundry/applications/patch.ts";
import { enqueue } from "../foundry/data/queue.ts";
import type { GameId } from "../foundry/game-id.ts";
import { localize } from "../foundry/i18n.ts";
import { SYSTEM } from "../foundry/system.ts";
import { games } from "../story/game.ts";
import { barGame } from "./bar-game.ts";

/** A client that has just joined asks, and each of the others that is paused answers with "paused". */
type Signal = "pause" | "resume" | "ask" | "paused";

const CHANNEL = `system.${SYSTEM}`;

/** Undefined until this client has heard either way. After that, an answer that comes late is no news. */
let isPaused: boolean | undefined;

function send(signal: Signal): void {
  game.socket.emit(CHANNEL, signal);
}

/** With no GM connected, nobody else could end the pause. */
export const mayResume = (user: User.Implementation | undefined): boolean => !!user?.isGM || !game.users.activeGM;

function setPaused(paused: boolean): void {
  const isChanged = paused !== !!isPaused;
  isPaused = paused;
  if (!isChanged) return;
  // Only a GM can pause Foundry's own game for everyone.
  if (game.user.isActiveGM && game.paused !== paused) game.togglePause(paused, { broadcast: true });
  void enqueue("pause", () => showPauseNotice(paused));
}

export function pause(): void {
  send("pause");
  setPaused(true);
}

export function resume(): void {
  if (!mayResume(game.user)) return;
  send("resume");
  setPaused(false);
}

export function listenForPause(): void {
  game.socket.on(CHANNEL, (signal: unknown, senderId: string) => {
    if (signal === "pause" || (signal === "paused" && isPaused === undefined)) setPaused(true);
    if (signal === "resume" && mayResume(game.users.get(senderId))) setPaused(false);
    if (signal === "ask" && isPaused) send("paused");
  });
  send("ask");
}

export interface PauseView {
  gameId: GameId | undefined;
  canResume: boolean;
}

/** It is the same on every screen, that of whoever paused included, and stands in front of every window. */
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

async function showPauseNotice(isPaused: boolean): Promise<void> {
  announceToScreenReaders(localize(isPaused ? "Pause.title" : "Pause.over"));
  await (isPaused ? notice.render({ force: true }) : notice.close({ animate: false }));
  // Resume is then one Tab away. It does not get the focus itself, since a key that was already on its way would press it.
  const isTyping =
    isPaused && notice.element.ownerDocument.activeElement?.matches("input, textarea, [contenteditable]");
  if (isPaused && !isTyping) focusNextStep(notice.element);
}
