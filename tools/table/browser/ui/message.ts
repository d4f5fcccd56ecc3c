/** The frame that Foundry draws around a chat message, and the window that holds a popped-out one. */
import type { Data } from "../../shared/objects.ts";
import { PlainWindow, type Application } from "../apps/application.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { el, iconButton, parse } from "../html.ts";
import { game } from "../state.ts";
import { enrichHTML } from "../text/enrich.ts";

/** Foundry gives a chat log the light theme, whatever theme the interface has. */
export const chatLog = (...messages: HTMLElement[]): HTMLElement =>
  el("ol", { class: "chat-log themed theme-light" }, ...messages);

export class ChatPopout extends PlainWindow {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 300 },
  };
  declare readonly options: Application["options"] & { message: ChatMessage };

  override get id(): string {
    return `chat-popout-${this.message.id}`;
  }

  get message(): ChatMessage {
    return this.options.message;
  }

  override get title(): string {
    return this.message.isContentVisible ? this.message.alias : "Private message";
  }

  override async _renderHTML(): Promise<Node[]> {
    this.message.apps[this.id] = this;
    return [chatLog(await this.message.renderHTML({ canDelete: false }))];
  }

  override _onClose(): void {
    delete this.message.apps[this.id];
  }
}

/** What Foundry keeps in a message's context menu. */
function controls(message: ChatMessage, canDelete: boolean): (HTMLElement | false)[] {
  const mayReveal = message.whisper.length > 0 && message.isOwner && message.isContentVisible;
  const popOut = (): unknown => (message.apps[`chat-popout-${message.id}`] ?? new ChatPopout({ message })).render(true);
  return [
    mayReveal && iconButton("Reveal to everyone", "eye", () => message.update({ whisper: [], blind: false })),
    message.getFlag("core", "canPopout") === true && iconButton("Pop out message", "up-right-from-square", popOut),
    (canDelete || message.isAuthor) && iconButton("Delete message", "trash", () => message.delete()),
  ];
}

export async function drawMessage(message: ChatMessage, canDelete: boolean): Promise<HTMLElement> {
  const isPrivate = message.isRoll && !message.isContentVisible;
  const secrets = message.speakerActor?.isOwner ?? game.user.isGM;
  let content = parse(await enrichHTML(message.content, { secrets }));
  // Markup of the message's own takes the place of its rolls.
  if (isPrivate || (message.isRoll && content.childElementCount === 0)) {
    content = parse((await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join(""));
  }
  const author = message.author?.name ?? "Unknown user";
  const recipients = message.whisper.flatMap((id) => game.users.get(id)?.name ?? []).join(", ");
  const flavor = isPrivate ? `${author} privately rolled some dice` : message.flavor && parse(message.flavor);
  const header = el(
    "header",
    { class: "message-header" },
    el("span", { class: "message-sender" }, isPrivate ? author : message.alias),
    el("span", { class: "message-metadata" }, ...controls(message, canDelete)),
    recipients && !isPrivate && el("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor && el("span", { class: "flavor-text" }, flavor),
  );
  const item = el("li", { class: "chat-message message", "data-message-id": message.id ?? "" }, header);
  item.classList.toggle("whisper", message.whisper.length > 0);
  item.classList.toggle("blind", message.blind);
  item.append(el("div", { class: "message-content" }, content));
  return item;
}
