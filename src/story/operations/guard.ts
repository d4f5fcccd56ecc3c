// Foundry saves whatever arrives, however late. So a click names the state that it was made on, and its writes go
// through a Guard. The server reports writes in order, so this client knows what the state was when its own write
// arrived. If that was another state, the Guard puts back what the click has changed, and refuses.
import type { ActorOrItem } from "../../foundry/data/documents.ts";
import { awaitCreated, deleteDocument, type NewItem, updateDocument } from "../../foundry/data/writes.ts";
import { deleteKeys } from "../../foundry/generations.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";

const WRITE_HOOKS = [
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createChatMessage",
  "deleteChatMessage",
] as const;

type Data = Record<string, unknown>;

const isData = (value: unknown): value is Data => !!value && typeof value === "object" && !Array.isArray(value);

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const storedData = (document: { toObject(): { system: object } }): Data => ({ ...document.toObject().system });

/** Gives the update that takes `written` back to `before`. A value that has changed again since is left as it is `now`. */
function reversal(before: Data, written: Data, now: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys({ ...before, ...written })) {
    const [was, ours, is] = [before[key], written[key], now[key]];
    if (isSame(was, ours)) continue;
    if (isData(was) && isData(ours) && isData(is)) changes[key] = reversal(was, ours, is);
    else if (isSame(ours, is)) Object.assign(changes, key in before ? { [key]: was } : deleteKeys([key]));
  }
  return changes;
}

type Undo = () => Promise<unknown>;

export class Guard {
  readonly #readState: () => unknown;

  /** The state that the click was made on. */
  readonly #seen: unknown;

  readonly #undos: Undo[] = [];

  /** If this is true once play has moved on, the writes that arrived in time stay. */
  keepsTimelyWrites = (): boolean => false;

  /** `readState` gives plain data. The write that changes it must be this Guard's last. */
  constructor(readState: () => unknown, seen = readState()) {
    this.#readState = readState;
    this.#seen = seen;
  }

  get #hasMovedOn(): boolean {
    return !isSame(this.#readState(), this.#seen);
  }

  async #undoAll(): Promise<void> {
    for (const undo of this.#undos.splice(0).reverse()) if (!this.keepsTimelyWrites()) await undo();
  }

  /** Refuses if the state is no longer the one that the click was made on. */
  async check(): Promise<void> {
    if (!this.#hasMovedOn) return;
    await this.#undoAll();
    refuse("movedOn");
  }

  /**
   * `send` makes a write, with `writeId` among its options. Once that arrives, `undoFor` is called with the last
   * `snapshot` that was taken before it.
   */
  async write<Snapshot>(
    send: (writeId: string) => Promise<unknown>,
    snapshot: () => Snapshot,
    undoFor: (before: Snapshot) => Undo,
  ): Promise<void> {
    await this.check();
    const writeId = foundry.utils.randomID();
    let before = { isLate: false, data: snapshot() };
    let undoing: Promise<void> | undefined;

    const stopListening = (): unknown => hooks.splice(0).map(([name, id]) => Hooks.off(name, id));
    const onArrival = (): void => {
      stopListening();
      const undo = undoFor(before.data);
      if (before.isLate) undoing = undo().then(() => this.#undoAll());
      else this.#undos.push(undo);
    };
    // The options are the last argument but one of each hook.
    const onWrite = (...args: unknown[]): void => {
      if (Reflect.get(Object(args.at(-2)), "writeId") === writeId) onArrival();
      else before = { isLate: this.#hasMovedOn, data: snapshot() };
    };
    const hooks = WRITE_HOOKS.map((name) => [name, Hooks.on(name, onWrite)] as const);

    try {
      await send(writeId);
    } catch (error) {
      // A write that has had no answer can still arrive, and must then be undone if it is late.
      if (isRefusal(error, "noAnswer")) throw error;
      stopListening();
      await this.check();
      throw error;
    }
    // Foundry calls no hook for an update that changes nothing.
    if (hooks.length) onArrival();
    await undoing;
    if (before.isLate) refuse("movedOn");
  }

  /** Changes a document's system data. */
  save(document: ActorOrItem, system: object): Promise<void> {
    return this.write(
      (writeId) => updateDocument(document, { system }, { writeId }),
      () => storedData(document),
      (before) => {
        const written = storedData(document);
        return () => updateDocument(document, { system: reversal(before, written, storedData(document)) });
      },
    );
  }

  /** Deletes a card ahead of the write that changes the state, and posts it again if that write is late. */
  async deleteCard(card: ChatMessage.Implementation): Promise<void> {
    await this.check();
    const data = card.toObject();
    await deleteDocument(card);
    this.#undos.push(() => awaitCreated(ChatMessage.create(data, { keepId: true })));
  }

  createItem(actor: Actor.Implementation, item: NewItem & { _id: string }): Promise<void> {
    const create = (options: object): Promise<unknown> =>
      awaitCreated(actor.createEmbeddedDocuments("Item", [item], options).then(([created]) => created));
    const undo = async (): Promise<void> => {
      const created = actor.items.get(item._id);
      if (created) await deleteDocument(created);
    };
    return this.write(
      (writeId) => create({ keepId: true, writeId }),
      () => null,
      () => undo,
    );
  }
}
