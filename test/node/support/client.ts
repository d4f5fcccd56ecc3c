// One user's tab: Foundry's globals as the system sees them, and what tests often do there.
import { resolveObjectURL } from "node:buffer";
import { Storage } from "happy-dom";
import { EMBEDDED, COLLECTIONS } from "../../../tools/table/shared/protocol.ts";
import type { Clock } from "./clock.ts";
import { Locator } from "./locator.ts";
import { fits, textOf } from "./roles.ts";
import { newScope, runBundle } from "./scope.ts";
import { Wire } from "./wire.ts";

interface Host {
  clock: Clock;
  dataFolder: string;
  /** Gets the globals before the game starts, as a module does. */
  prepare?: (globals) => void;
  connect(socket): void;
  report: (error: unknown) => void;
}

const KINDS = new Set([...Object.keys(COLLECTIONS), ...Object.values(EMBEDDED).flatMap(Object.keys)]);

export class Client {
  // Foundry's globals, which a reload replaces. `globals` has the rest, such as `Actor` and `fromUuid`.
  declare game;
  declare ui;
  declare Hooks;
  declare CONFIG;
  declare foundry;
  declare api;
  declare globals;
  /** The whole page, for what is in no window. */
  readonly page: Locator;
  readonly #userId: string;
  readonly #host: Host;
  readonly #storage = new Storage();
  #wire: Wire;
  #table;
  #tab = { isOpen: false };
  #faces: number[] = [];
  readonly #downloads = [];

  constructor(name: string, userId: string, host: Host, language = "en") {
    this.#userId = userId;
    this.#host = host;
    this.#storage.setItem("core.language", JSON.stringify(language));
    this.page = new Locator(this.rest, name, () => [this.globals.document.body]);
  }

  /** Loads the page, in place of any earlier one, and waits until the game is ready and at rest. */
  async reload() {
    await this.close();
    const { clock, report } = this.#host;
    const tab = (this.#tab = { isOpen: true });
    const guard = (run) => {
      try {
        run();
      } catch (error) {
        report(error);
      }
    };
    this.#wire = new Wire(clock, guard);
    const globals = newScope(
      {
        WebSocket: this.#wire.clientEnd,
        localStorage: this.#storage,
        setTimeout: (run, ms = 0) => clock.after(ms, () => tab.isOpen && guard(run)),
        clearTimeout: (task) => clock.cancel(task),
        reportError: report,
        console: { ...console, error: report, warn() {}, info() {} },
      },
      this.#host.dataFolder,
    );
    globals.document.addEventListener("download", ({ detail: link }) => {
      this.#downloads.push({ name: link.getAttribute("download"), blob: resolveObjectURL(link.getAttribute("href")) });
    });
    this.#table = runBundle("page", globals);
    this.#host.connect(this.#wire.serverEnd);
    await this.#table.play(this.#userId, async () => {
      runBundle("system", globals);
      this.#host.prepare?.(globals);
    });

    const { game, ui, Hooks, CONFIG, foundry } = globals;
    Object.assign(this, { globals, game, ui, Hooks, CONFIG, foundry, api: game.system.api });
    // Foundry maps 0 to the highest face.
    CONFIG.Dice.randomUniform = () => (this.#faces.length > 0 ? 1 - (this.#faces.shift() - 0.5) / 6 : Math.random());
    await clock.rest();
  }

  async close() {
    if (!this.#tab.isOpen) return;
    this.#tab.isOpen = false;
    this.#wire.cut({ tellClient: false });
    await this.#host.clock.rest();
    await this.globals?.window.happyDOM.close();
  }

  /** The same as the table's `rest`. */
  rest = () => this.#host.clock.rest();

  /** This client's own copy of a document in the world. */
  get(uuid: string) {
    return this.globals.fromUuidSync(uuid);
  }

  /** Opens a document's sheet, and gives its window. */
  async open(uuid: string) {
    await this.rest();
    const { sheet } = await this.globals.fromUuid(uuid);
    if (!sheet.rendered) await sheet.render({ force: true });
    await this.rest();
    return this.page.locator(`[id="${sheet.id}"]`);
  }

  /** The window or dialog whose title contains this. */
  window(title: string | RegExp) {
    return new Locator(this.rest, `${this.page.toString()} > window ${title}`, () =>
      [...this.globals.document.querySelectorAll(".application")].filter((frame) =>
        fits(textOf(frame.querySelector(".window-title")), title),
      ),
    );
  }

  /** The cards in the chat log. It is drawn when a test first asks for it, and kept up to date from then on. */
  cards(messageId?: string) {
    const selector = `#chat .chat-message${messageId ? `[data-message-id="${messageId}"]` : ""}`;
    const rest = () => {
      this.#table.showChat();
      if (this.ui.sidebar.tabGroups.primary !== "chat") this.ui.sidebar.changeTab("chat", "primary");
      return this.rest();
    };
    this.#table.showChat();
    return new Locator(rest, `${this.page.toString()} > ${selector}`, () => [
      ...this.globals.document.querySelectorAll(selector),
    ]);
  }

  card = (messageId: string) => this.cards(messageId);
  lastCard = () => this.cards().last();

  /** Turns to a tab of the sidebar, such as "actors". */
  sidebar(tab: string) {
    this.#table.showSidebar();
    this.ui.sidebar.changeTab(tab, "primary");
    return this.page.locator(`#${tab}`);
  }

  hotbarSlot(number: number) {
    this.#table.showSidebar();
    return this.page.locator(`#hotbar [data-slot="${number}"]`);
  }

  notifications = () => this.page.locator("#notifications .notification");

  /** The latest notification that contains this. */
  notification = (hasText: string | RegExp = "") => this.notifications().filter({ hasText }).last();

  /** Every file that this client has been given to save, as `{ name, type, text }`, or for a zip `{ name, blob }`. */
  async savedFiles() {
    await this.rest();
    return Promise.all(
      this.#downloads.map(async ({ name, blob }) =>
        blob.type === "application/zip" ? { name, blob } : { name, type: blob.type, text: await blob.text() },
      ),
    );
  }

  /** The text that this client last copied. */
  async clipboard(): Promise<string> {
    await this.rest();
    return this.globals.navigator.clipboard.readText();
  }

  /** As a GM: gives a user a level of ownership in a document. */
  async give(uuid: string, userName: string, level = "OWNER") {
    const ownership = { [this.game.users.getName(userName).id]: this.foundry.CONST.DOCUMENT_OWNERSHIP_LEVELS[level] };
    await this.get(uuid).update({ ownership });
    await this.rest();
  }

  /** The next six-sided dice that this client rolls show these faces. Later ones are random again. */
  forceDice(...faces: number[]) {
    this.#faces = faces;
  }

  /** Who sees this user's next rolls, on either generation. */
  async setVisibility(mode: "public" | "gm" | "blind" | "self") {
    if (this.game.release.generation >= 14) await this.game.settings.set("core", "messageMode", mode);
    else await this.game.settings.set("core", "rollMode", `${mode}roll`);
  }

  /** Drops a document on an element, as if dragged from the sidebar or a compendium. */
  async drop(uuid: string, target: Locator) {
    await this.rest();
    await target.drop((await this.globals.fromUuid(uuid)).toDragData());
  }

  /** Holds back all that this client sends and receives until `release`. */
  hold = () => this.#wire.hold();
  release = () => this.#wire.release();

  /** Every write that this client has sent since it was loaded. */
  get writes() {
    return this.#wire.writes;
  }

  // In the next three, `nth` counts from now: 1 is this client's next write.

  /** The write reaches the server, and the connection drops before its answer. */
  cutAfterWrite(nth: number) {
    this.#wire.faults.set(this.writes.length + nth - 1, "cutAfter");
  }

  /** The write is never answered. It is lost on the way there, or if `stored` on the way back. */
  neverAnswerWrite(nth: number, { stored = false } = {}) {
    this.#wire.faults.set(this.writes.length + nth - 1, stored ? "unanswered" : "lost");
  }

  /** A module's `pre` hook returns false for every document of the write, which is then not sent. */
  vetoWrite(nth: number) {
    const index = this.writes.length + nth - 1;
    let vetoed: object | undefined;
    const allows = (operation) => {
      if (this.writes.length === index) vetoed ??= operation;
      return operation !== vetoed;
    };
    for (const kind of KINDS) {
      this.Hooks.on(`preCreate${kind}`, (_document, _data, operation) => allows(operation));
      this.Hooks.on(`preDelete${kind}`, (_document, operation) => allows(operation));
      // An update that changes nothing is not sent, and so is no write.
      this.Hooks.on(`preUpdate${kind}`, (document, changes, operation) => {
        return Object.keys(document._difference(changes, operation)).length === 0 || allows(operation);
      });
    }
    // In Foundry a stored setting is a document with such hooks too. The table has none, so its writes are stopped here.
    const { settings } = this.game;
    const set = settings.set.bind(settings);
    settings.set = async (namespace, key, value) => {
      const isWrite = settings.settings.get(`${namespace}.${key}`)?.scope !== "client";
      const isSame = JSON.stringify(settings.get(namespace, key)) === JSON.stringify(value);
      return isWrite && !isSame && !allows({}) ? value : set(namespace, key, value);
    };
  }
}
