// Finds cards by key or subject, so that nothing has to read through the chat log after start-up.
import { byTime } from "../rules/records.ts";
import { cardOf } from "./card.ts";
import { idOf } from "./model.ts";

type Message = ChatMessage.Implementation;

let index: Map<string, Set<Message>> | undefined;

function headings(message: Message): string[] {
  const card = cardOf(message);
  return card ? [card.key, card.filedUnder].filter(Boolean) : [];
}

export function file(message: Message): void {
  for (const heading of headings(message)) index?.set(heading, (index.get(heading) ?? new Set()).add(message));
}

export function unfile(message: Message): void {
  for (const heading of headings(message)) index?.get(heading)?.delete(message);
}

/** The cards with this key, or filed under this subject, oldest first. */
export function filed(heading: string): Message[] {
  if (!index) {
    index = new Map();
    game.messages.forEach(file);
  }
  return [...(index.get(heading) ?? [])]
    .map((message) => ({ message, id: idOf(message), time: cardOf(message)?.time ?? 0 }))
    .sort(byTime)
    .map(({ message }) => message);
}

export function isRepeat(message: Message): boolean {
  const key = cardOf(message)?.key;
  if (!key) return false;
  // Foundry asks whether a new message is visible before its hook has filed it.
  if (game.messages.get(idOf(message)) === message) file(message);
  return (filed(key)[0] ?? message) !== message;
}
