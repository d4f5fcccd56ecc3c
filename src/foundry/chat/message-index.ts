// Finds cards by key, so that nothing has to read through the whole chat log more than once.
import { byTime } from "../../rules/records.ts";
import { idOf, isMessage } from "../data/documents.ts";
import { cardOf } from "./card-model.ts";

type Message = ChatMessage.Implementation;

/** Built on first use. */
let index: Map<string, Set<Message>> | undefined;

function keysOf(message: Message): string[] {
  const card = cardOf(message);
  return card ? [card.key, card.indexKey].filter(Boolean) : [];
}

let latestTime = 0;

/** Gives a time later than every card's so far, so that users' clocks do not decide the order of cards. */
export function nextCardTime(): number {
  buildIndex();
  return (latestTime = Math.max(Date.now(), latestTime + 1));
}

function buildIndex(): Map<string, Set<Message>> {
  if (index) return index;
  index = new Map();
  game.messages.forEach(indexMessage);
  return index;
}

export function indexMessage(message: Message): void {
  latestTime = Math.max(latestTime, cardOf(message)?.time ?? 0);
  for (const key of keysOf(message)) index?.set(key, (index.get(key) ?? new Set()).add(message));
}

export function unindexMessage(message: Message): void {
  for (const key of keysOf(message)) index?.get(key)?.delete(message);
}

/** Gives the messages whose card has this `key` or `indexKey`, oldest first. */
export function findMessages(key: string): Message[] {
  // A message that is created under the id of another replaces it, and no hook says that the first is gone.
  return [...(buildIndex().get(key) ?? [])]
    .filter((message) => game.messages.get(idOf(message)) === message)
    .map((message) => ({ message, id: idOf(message), time: cardOf(message)?.time ?? 0 }))
    .sort(byTime)
    .map(({ message }) => message);
}

/** The same, for the cards of one type. */
export function findCards<Type extends ChatMessage.SubType>(key: string, type: Type): ChatMessage.OfType<Type>[] {
  const messages: unknown[] = findMessages(key);
  return messages.filter((message) => isMessage(message, type));
}

/** Whether an older card has the same key, as happens when two users announce one event at once. */
export function isDuplicate(message: Message): boolean {
  const key = cardOf(message)?.key;
  if (!key) return false;
  // Foundry asks whether a new message is visible before it calls the hook in which we index it.
  if (game.messages.get(idOf(message)) === message) indexMessage(message);
  return (findMessages(key)[0] ?? message) !== message;
}
