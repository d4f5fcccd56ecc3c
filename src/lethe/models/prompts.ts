// A prompt asks the table what could go wrong. Prompts and their suggestions are only chat messages, since nothing
// lasting depends on them.
import { findMessages } from "../../foundry/chat/message-index.ts";
import { isMessage } from "../../foundry/data/documents.ts";
import type { Survivor } from "./survivor.ts";

export type Prompt = ChatMessage.OfType<"prompt">;

export type Suggestion = ChatMessage.OfType<"suggestion">;

export function suggestionsFor(prompt: string): Suggestion[] {
  const messages: unknown[] = findMessages(prompt);
  return messages.filter((message) => isMessage(message, "suggestion"));
}

export const chosenThreats = (prompt: string): string[] =>
  suggestionsFor(prompt).flatMap(({ system }) => (system.chosen ? [system.text] : []));

export const isAnswered = (survivor: Survivor, prompt: string | null): boolean =>
  survivor.system.entries.some((entry) => entry.prompt === prompt);

export function openPrompts(survivor: Survivor): Prompt[] {
  const messages: unknown[] = findMessages(survivor.uuid);
  return messages.filter((message) => isMessage(message, "prompt")).filter(({ id }) => !isAnswered(survivor, id));
}
