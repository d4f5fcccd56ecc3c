// Anyone can pause the game without giving a reason. Nothing is stored, so no record says who did.
import { enqueue } from "../foundry/data/queue.ts";
import { SYSTEM } from "../foundry/system.ts";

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
  void enqueue("pause", async () => (await import("./pause-notice.ts")).showPauseNotice(paused));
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
