import { audienceOf } from "../../rules/audience.ts";
import { announceToScreenReaders } from "../applications/live-region.ts";
import { changeListeners, reportCard, reportChange } from "../data/changes.ts";
import { runAndNotify } from "../refusals.ts";
import { cardOf } from "./card-model.ts";
import { refreshCards, renderCard, untrackCard } from "./card-rendering.ts";
import { checkHandThrow, waitForAnimation } from "./dice-animation.ts";
import { indexMessage, isDuplicate, unindexMessage } from "./message-index.ts";
import { NoticeCard } from "./notice-card.ts";
import { deleteOwnDuplicates } from "./post.ts";

type Message = ChatMessage.Implementation;

class CardMessage<Type extends ChatMessage.SubType> extends ChatMessage<Type> {
  override get visible(): boolean {
    return super.visible && cardOf(this)?.template !== null && !isDuplicate(this);
  }

  override export(): string {
    const lines = this.isContentVisible ? (cardOf(this)?.exportLines() ?? []) : [];
    return [super.export(), ...lines.filter(Boolean)].join("\n");
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (content && cardOf(this)) await renderCard(this, content);
    return element;
  }
}

function reportMessageChange(message: Message): void {
  const indexKey = cardOf(message)?.indexKey;
  if (indexKey) reportChange(indexKey);
}

async function onCreateMessage(message: Message): Promise<void> {
  const card = cardOf(message);
  if (!card) return;
  indexMessage(message);
  reportMessageChange(message);
  reportCard();
  if (card.key) void runAndNotify(() => deleteOwnDuplicates(card.key));
  await waitForAnimation(message);
  // A message that shows only inside another card is invisible to Foundry, but the user still sees it arrive.
  const isShown = message.isContentVisible || !card.template;
  if (isShown && !isDuplicate(message)) announceToScreenReaders(card.view().headline);
}

function onUpdateMessage(message: Message, changes: object, _options: object, userId: string): void {
  reportMessageChange(message);
  checkHandThrow(message, changes);
  if (userId !== game.user.id || !("whisper" in changes || "blind" in changes)) return;
  const audience = audienceOf(message.whisper.map(String), message.blind, message.author?.id ?? userId);
  void runAndNotify(() => cardOf(message)?.onAudienceChange(audience));
}

function onDeleteMessage(message: Message): void {
  unindexMessage(message);
  untrackCard(message);
  reportMessageChange(message);
}

export function registerChat(): void {
  CONFIG.ChatMessage.documentClass = CardMessage;
  CONFIG.ChatMessage.dataModels.notice = NoticeCard;
  changeListeners.add(refreshCards);
  Hooks.on("createChatMessage", (message) => void onCreateMessage(message));
  Hooks.on("updateChatMessage", onUpdateMessage);
  Hooks.on("deleteChatMessage", onDeleteMessage);
}
