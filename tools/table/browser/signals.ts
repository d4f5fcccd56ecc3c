/** What tabs tell each other without storing it: the system's own messages, and the pause. */
import type { Signal } from "../shared/protocol.ts";
import { guarded, Hooks } from "./hooks.ts";
import { setConnected, signal } from "./socket.ts";
import { game } from "./state.ts";
import { strict } from "./strict.ts";
import { drawPause } from "./ui/layout.ts";

type Listener = (data: unknown, senderId: string) => unknown;

let listeners: Listener[] = [];

const connectListeners: (() => unknown)[] = [];

/** Foundry would say nothing, and relay nothing. */
function requireChannel(channel: string): void {
  if (channel !== `system.${game.system.id}`) throw new Error(`The practice table has no socket channel "${channel}".`);
  if (!game.system.socket) throw new Error(`"${channel}" needs "socket": true in system.json.`);
}

export const systemSocket = strict("game.socket", {
  on(channel: string, listener: Listener): void {
    if (channel === "connect") return void connectListeners.push(() => listener(undefined, ""));
    requireChannel(channel);
    listeners = [...listeners, listener];
  },
  off(channel: string, listener: Listener): void {
    requireChannel(channel);
    listeners = listeners.filter((each) => each !== listener);
  },
  emit(channel: string, data: unknown, ...more: unknown[]): void {
    requireChannel(channel);
    if (more.length > 0) throw new Error("The practice table's socket sends one value, and takes no options.");
    signal({ action: "emit", data });
  },
  disconnect(): void {
    setConnected(false);
  },
  connect(): void {
    if (setConnected(true)) connectListeners.forEach(guarded);
  },
});

function setPause(paused: boolean, options: object): void {
  if (paused === game.paused) return;
  game.paused = paused;
  drawPause();
  Hooks.callAll("pauseGame", paused, options);
}

/** Only a GM's pause reaches the others. Anyone else pauses their own tab. */
export function togglePause(paused = !game.paused, options: { broadcast?: boolean } = {}): void {
  if (typeof options !== "object") throw new Error("togglePause takes {broadcast}. Its boolean is deprecated.");
  if (options.broadcast && game.user.isGM) signal({ action: "pause", paused });
  setPause(paused, options);
}

export function receiveSignal(received: Signal, userId: string): void {
  if (received.action === "pause") setPause(received.paused, { broadcast: false, userId });
  else for (const listener of listeners) guarded(() => listener(received.data, userId));
}
