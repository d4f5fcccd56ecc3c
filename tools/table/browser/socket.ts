/** The page's end of the connection. */
import type { Notice, Request, Signal, Snapshot } from "../shared/protocol.ts";
import { ui } from "./state.ts";

type Handler = (notice: Notice) => unknown;

const waiting = new Map<number, { resolve(value: unknown): void; reject(error: unknown): void }>();
const backlog: Notice[] = [];
let handle: Handler | undefined;
let socket: WebSocket;
let lastNumber = 0;
/** While the tab is disconnected, what it sends waits here, as it does in socket.io. */
let unsent: string[] | undefined;

function transmit(number: number, request: Request): void {
  const text = JSON.stringify({ number, request });
  if (unsent) unsent.push(text);
  else if (socket.readyState === WebSocket.OPEN) socket.send(text);
}

/** Returns false if the tab was already in that state. */
export function setConnected(isConnected: boolean): boolean {
  if (isConnected === !unsent) return false;
  const waited = unsent ?? [];
  unsent = undefined;
  transmit(0, { action: "connection", isConnected });
  for (const text of waited) socket.send(text);
  if (!isConnected) unsent = [];
  return true;
}

function receive(notice: Notice): void {
  if (!handle && notice.notice !== "read") return void backlog.push(notice);
  const reply = "reply" in notice ? notice.reply : 0;
  const asker = waiting.get(reply);
  waiting.delete(reply);
  if (notice.notice === "refused") {
    // Foundry shows the server's refusal even if the caller catches it.
    ui.notifications.error(notice.reason);
    return asker?.reject(new Error(notice.reason));
  }
  const result = notice.notice === "read" ? notice.documents : handle?.(notice);
  asker?.resolve(result);
}

export function connect(userId: string): Promise<Snapshot> {
  socket = new WebSocket(new URL(`socket?user=${userId}`, location.href.replace(/^http/, "ws")));
  return new Promise((resolve, reject) => {
    socket.addEventListener("message", (event: MessageEvent<string>) => {
      // Our own server wrote it.
      const notice = JSON.parse(event.data) as Notice;
      if (notice.notice === "welcome") resolve(notice.snapshot);
      else receive(notice);
    });
    socket.addEventListener("close", () => {
      const lost = "The practice table has stopped. Start it again, then reload this page.";
      for (const asker of [{ reject }, ...waiting.values()]) asker.reject(new Error(lost));
      if (handle) ui.notifications.warn(lost, { permanent: true, console: false });
    });
  });
}

/** Starts applying the server's notices, beginning with those that came while the page was loading. */
export function listen(handler: Handler): void {
  handle = handler;
  backlog.splice(0).forEach(receive);
}

export function signal(request: Signal): void {
  transmit(0, request);
}

/** Resolves with the handler's result, once the server's answer has been applied here. */
export function send(request: Request): Promise<unknown> {
  if (socket.readyState !== WebSocket.OPEN) return Promise.reject(new Error("The practice table has stopped."));
  transmit(++lastNumber, request);
  return new Promise((resolve, reject) => waiting.set(lastNumber, { resolve, reject }));
}
