import { audienceOf } from "../rules/audience.ts";
import { drawCard, forgetCard, redrawCards } from "./card-drawing.ts";
import { file, isRepeat, unfile } from "./card-index.ts";
import { cardOf } from "./card.ts";
import { changed, watchers } from "./changes.ts";
import { diceStopped } from "./dice.ts";
import { NoticeCard } from "./notice-card.ts";
import { withdrawRepeats } from "./post.ts";
import { speak } from "./speech.ts";

type Message = ChatMessage.Implementation;

class CardMessage<Type extends ChatMessage.SubType> extends ChatMessage<Type> {
  override get visible(): boolean {
    return super.visible && cardOf(this)?.template !== null && !isRepeat(this);
  }

  override export(): string {
    const headline = this.isContentVisible && cardOf(this)?.view().headline;
    return headline ? `${super.export()}\n${headline}` : super.export();
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (content && cardOf(this)) await drawCard(this, content);
    return element;
  }
}

function touch(message: Message): void {
  const subject = cardOf(message)?.filedUnder;
  if (subject) changed(subject);
}

async function onCreate(message: Message): Promise<void> {
  const card = cardOf(message);
  if (!card) return;
  file(message);
  touch(message);
  if (card.key) void withdrawRepeats(card.key);
  await diceStopped(message);
  // One that shows only inside another card is not visible to Foundry, and is news all the same.
  if ((message.isContentVisible || !card.template) && !isRepeat(message)) speak(card.view().headline);
}

function onUpdate(message: Message, changes: object, _options: object, userId: string): void {
  touch(message);
  if (userId !== game.user.id || !("whisper" in changes || "blind" in changes)) return;
  void cardOf(message)?.onAudience(
    audienceOf(message.whisper.map(String), message.blind, message.author?.id ?? userId),
  );
}

export function registerChat(): void {
  CONFIG.ChatMessage.documentClass = CardMessage;
  CONFIG.ChatMessage.dataModels.notice = NoticeCard;
  watchers.add(redrawCards);
  Hooks.on("createChatMessage", (message) => void onCreate(message));
  Hooks.on("updateChatMessage", onUpdate);
  Hooks.on("deleteChatMessage", (message) => {
    unfile(message);
    forgetCard(message);
    touch(message);
  });
}
