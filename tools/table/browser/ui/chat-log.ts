/** The chat tab. It draws the latest batch of messages, one change at a time. */
import { asText, messageOf } from "../../shared/objects.ts";
import { ask } from "../apps/dialog.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { visibilityModes } from "../documents/visibility.ts";
import { button, el, escapeHTML, iconButton, select } from "../html.ts";
import { Roll } from "../roll.ts";
import { game, ui } from "../state.ts";
import { Strict } from "../strict.ts";
import { chatLog } from "./message.ts";
import { LIFETIME_MS } from "./notifications.ts";

const BATCH_SIZE = 100;

async function say(line: string): Promise<unknown> {
  const speaker = ChatMessage.getSpeaker();
  const formula = /^\/r(?:oll)?\s+(.*)$/is.exec(line)?.[1];
  if (formula) return Roll.create(formula).toMessage({ speaker });
  if (line.startsWith("/")) throw new Error("The only chat command here is /r, as in /r 2d6.");
  return ChatMessage.create({ content: escapeHTML(line) });
}

async function onKey(event: Event): Promise<void> {
  const input = event.target;
  if (!(event instanceof KeyboardEvent && input instanceof HTMLTextAreaElement)) return;
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  const line = input.value.trim();
  input.value = "";
  try {
    if (line) await say(line);
  } catch (error) {
    input.value ||= line;
    ui.notifications.warn(escapeHTML(messageOf(error)));
  }
}

async function clear(): Promise<void> {
  const sure = await ask("Clear chat log", "Delete all", el("p", {}, "Delete every message, for everyone?"));
  if (sure) await ChatMessage.deleteDocuments([], { deleteAll: true });
}

export class ChatLog extends Strict {
  readonly element = el("section", { id: "chat", class: "chat-sidebar" });
  /** Holds short-lived copies of messages that arrive while the log is out of sight. */
  readonly _toasts = chatLog();
  readonly #log = chatLog();
  readonly #earlier = button("Show earlier messages", () => this.renderBatch(BATCH_SIZE));
  readonly #scroll = el("div", { class: "chat-scroll", tabindex: "0" }, this.#earlier, this.#log);
  readonly #drawn = new Map<string, HTMLElement>();
  #queue: Promise<void> = Promise.resolve();

  async _draw(): Promise<void> {
    const { setting, choices } = visibilityModes();
    const mode = select(choices, asText(game.settings.get("core", setting)), {
      id: "table-mode",
      "aria-label": "Message visibility",
      change: () => game.settings.set("core", setting, mode.value),
    });
    const tools = el(
      "div",
      { class: "table-row" },
      mode,
      game.user.isGM && iconButton("Clear chat log", "trash", clear),
    );
    const input = el("textarea", {
      id: "chat-message",
      "aria-label": "Chat message",
      placeholder: "/r 2d6",
      keydown: onKey,
    });
    this.element.append(el("h2", { class: "table-unseen" }, "Chat"), this.#scroll, tools, input);
    await this.renderBatch(BATCH_SIZE);
    this.scrollBottom();
  }

  #inTurn(task: () => Promise<void> | void): Promise<void> {
    return (this.#queue = this.#queue.then(task).catch(reportError));
  }

  scrollBottom(): void {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  /** A log that is scrolled to its end stays there. */
  #following(change: () => void, force = false): void {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroll;
    change();
    if (force || scrollHeight - scrollTop - clientHeight < 40) this.scrollBottom();
  }

  renderBatch(size: number): Promise<void> {
    return this.#inTurn(async () => {
      const all = game.messages.contents;
      const first = all.findIndex(({ id }) => this.#drawn.has(id ?? ""));
      const older = first < 0 ? all : all.slice(0, first);
      this.#earlier.hidden = older.length <= size;
      for (const message of older.slice(-size).reverse()) {
        const item = message.visible && (await message.renderHTML().catch(reportError));
        if (!item) continue;
        this.#log.prepend(item);
        this.#drawn.set(message.id ?? "", item);
      }
    });
  }

  async #post(message: ChatMessage, before?: HTMLElement): Promise<void> {
    if (!message.visible) return;
    const item = await message.renderHTML();
    this.#drawn.get(message.id ?? "")?.remove();
    this.#drawn.set(message.id ?? "", item);
    this.#following(() => this.#log.insertBefore(item, before ?? null), message.isAuthor && !before);
  }

  postOne(message: ChatMessage, { notify = false } = {}): Promise<void> {
    return this.#inTurn(async () => {
      await this.#post(message);
      if (!notify || !message.visible || this.element.checkVisibility()) return;
      this._toasts.append(await message.renderHTML({ canDelete: false }));
      setTimeout(() => this.#inTurn(() => this.#toast(message.id)?.remove()), LIFETIME_MS);
    });
  }

  #toast(id: string | null): Element | null {
    return this._toasts.querySelector(`[data-message-id="${id}"]`);
  }

  /**
   * Replaces the message in the log and its notification, but not in a pop-out. One that is not in the log is added.
   */
  updateMessage(message: ChatMessage): Promise<void> {
    return this.#inTurn(async () => {
      const old = this.#drawn.get(message.id ?? "");
      if (!old) {
        const all = game.messages.contents;
        const next = all.slice(all.indexOf(message) + 1).find(({ id }) => this.#drawn.has(id ?? ""));
        return this.#post(message, this.#drawn.get(next?.id ?? ""));
      }
      const item = await message.renderHTML();
      this.#drawn.set(message.id ?? "", item);
      this.#following(() => old.replaceWith(item));
      this.#toast(message.id)?.replaceWith(await message.renderHTML({ canDelete: false }));
    });
  }

  deleteMessage(id: string): Promise<void> {
    return this.#inTurn(() => {
      this.#drawn.get(id)?.remove();
      this.#drawn.delete(id);
      this.#toast(id)?.remove();
    });
  }
}
