// One client's connection to the server, which a test can hold, cut, or make lose a write.
import { EventEmitter } from "node:events";
import type { Clock } from "./clock.ts";

const ONE_WAY_MS = 1;

export class Wire {
  /** Every write that the client has sent, as `tools/table/shared/protocol.ts` describes a `Change`. */
  readonly writes = [];
  /** What befalls a write, by its index in `writes`. */
  readonly faults = new Map<number, "cutAfter" | "lost" | "unanswered">();
  readonly #clock: Clock;
  readonly #guard;
  readonly #server = new EventEmitter();
  readonly #client = new EventEmitter();
  readonly #unanswered = new Set<number>();
  #held: (() => void)[] | undefined;
  #isOpen = true;

  constructor(clock: Clock, guard: (run: () => void) => void) {
    this.#clock = clock;
    this.#guard = guard;
  }

  /** The end that the server's `Seats` takes. */
  get serverEnd() {
    return { on: (type, listener) => this.#server.on(type, listener), send: (text) => this.#toClient(text) };
  }

  /** Stands for the page's `WebSocket`. */
  get clientEnd() {
    const wire = this;
    return class {
      static OPEN = 1;
      get readyState() {
        return wire.#isOpen ? 1 : 3;
      }
      addEventListener = (type, listener) => wire.#client.on(type, listener);
      send = (text) => wire.#toServer(text);
    };
  }

  hold() {
    this.#held ??= [];
  }

  release() {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const deliver of held) this.#carry(deliver);
  }

  /** What was already sent still reaches the server. A page that is being closed is not told. */
  cut({ tellClient = true } = {}) {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#held = undefined;
    this.#carry(() => this.#server.emit("close"));
    if (tellClient) this.#carry(() => this.#client.emit("close"));
  }

  #carry(deliver: () => void) {
    if (this.#held) this.#held.push(deliver);
    else this.#clock.after(ONE_WAY_MS, () => this.#guard(deliver));
  }

  #toServer(text: string) {
    const { number, request } = JSON.parse(text);
    const isWrite = !["readPack", "emit", "pause"].includes(request.action);
    const fault = isWrite ? this.faults.get(this.writes.push(request) - 1) : undefined;
    if (fault === "unanswered") this.#unanswered.add(number);
    if (fault !== "lost") this.#carry(() => this.#server.emit("message", text));
    if (fault === "cutAfter") this.cut();
  }

  #toClient(data: string) {
    if (this.#unanswered.size > 0 && this.#unanswered.delete(JSON.parse(data).reply)) return;
    this.#carry(() => this.#isOpen && this.#client.emit("message", { data }));
  }
}
