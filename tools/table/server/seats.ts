/** The connected tabs: passes their requests to the world, and its changes to all of them. */
import type { WebSocket } from "ws";
import { messageOf } from "../shared/objects.ts";
import type { Generation, Notice, Request, Signal } from "../shared/protocol.ts";
import { isGM } from "../shared/rights.ts";
import type { Lane } from "./lag.ts";
import { manageFiles } from "./uploads.ts";
import type { World } from "./world.ts";

interface Seat {
  userId: string;
  isConnected: boolean;
  send(notice: Notice): void;
}

interface Setup {
  world: World;
  worldId: string;
  /** Where uploads are kept. */
  dataFolder: string;
  generation: Generation;
  newLane: () => Lane;
  onChange: () => void;
}

export class Seats {
  readonly #seats = new Set<Seat>();
  readonly #setup: Setup;
  /** Foundry launches every world paused. */
  #paused = true;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  get #active(): string[] {
    return [...this.#seats].filter((seat) => seat.isConnected).map((seat) => seat.userId);
  }

  join(socket: WebSocket, userId: string): void {
    const { world, worldId, generation, newLane } = this.#setup;
    const [inward, outward] = [newLane(), newLane()];
    const seat: Seat = {
      userId,
      isConnected: true,
      send(notice) {
        if (!seat.isConnected) return;
        const text = JSON.stringify(notice);
        outward(() => socket.send(text));
      },
    };
    this.#announce(userId, true);
    this.#seats.add(seat);
    seat.send({
      notice: "welcome",
      snapshot: { ...world.snapshot(), generation, world: worldId, active: this.#active, paused: this.#paused },
    });
    socket.on("message", (bytes: Buffer) => inward(() => this.#answer(seat, bytes.toString())));
    socket.on("error", () => socket.terminate());
    socket.on("close", () =>
      inward(() => {
        if (this.#seats.delete(seat)) this.#announce(userId, false);
      }),
    );
  }

  /** Drops every tab, with whatever it still has on the way. */
  clear(): void {
    this.#seats.clear();
  }

  /** A user comes with their first tab and goes with their last. */
  #announce(userId: string, active: boolean): void {
    if (this.#active.includes(userId)) return;
    for (const seat of this.#seats) seat.send({ notice: "presence", userId, active });
  }

  #setConnected(seat: Seat, isConnected: boolean): void {
    if (isConnected) this.#announce(seat.userId, true);
    seat.isConnected = isConnected;
    if (!isConnected) this.#announce(seat.userId, false);
  }

  #relay(sender: Seat, signal: Signal): void {
    const { world } = this.#setup;
    const { userId } = sender;
    const isFromGM = world.users.some((user) => user._id === userId && isGM(user));
    if (!(signal.action === "pause" ? isFromGM : world.hasSocket)) return;
    if (signal.action === "pause") this.#paused = signal.paused;
    for (const seat of this.#seats) if (seat !== sender) seat.send({ notice: "signal", signal, userId });
  }

  #answer(sender: Seat, text: string): void {
    if (!this.#seats.has(sender)) return;
    const { world, worldId, dataFolder, onChange } = this.#setup;
    let reply = 0;
    try {
      // Only our own page gets this far, and a request of another shape throws below.
      const { number, request } = JSON.parse(text) as { number: number; request: Request };
      reply = number;
      if (request.action === "emit" || request.action === "pause") return this.#relay(sender, request);
      if (request.action === "connection") return this.#setConnected(sender, request.isConnected);
      if (request.action === "readPack") {
        return sender.send({ notice: "read", documents: world.readPack(request.pack, request.query), reply });
      }
      if (request.action === "upload" || request.action === "createDirectory") {
        const denial = { error: "You lack permission to upload files." };
        const answer = world.mayUpload(sender.userId) ? manageFiles(dataFolder, worldId, request) : denial;
        return sender.send({ notice: "read", documents: [answer], reply });
      }
      const notice = { notice: "changed", change: world.apply(sender.userId, request), userId: sender.userId } as const;
      onChange();
      for (const seat of this.#seats) seat.send(seat === sender ? { ...notice, reply } : notice);
    } catch (error) {
      sender.send({ notice: "refused", reason: messageOf(error), reply });
    }
  }
}
