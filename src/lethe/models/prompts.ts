// Prompts and suggestions live in chat only: nothing lasting depends on them.
import { filed } from "../../foundry/card-index.ts";
import { isCard } from "../../foundry/card.ts";
import type { Survivor } from "./survivor.ts";

export type Prompt = ChatMessage.OfType<"prompt">;

export type Suggestion = ChatMessage.OfType<"suggestion">;

export function suggestionsFor(prompt: string): Suggestion[] {
  const messages: unknown[] = filed(prompt);
  return messages.filter((message) => isCard(message, "suggestion"));
}

export const chosenThreats = (prompt: string): string[] =>
  suggestionsFor(prompt).flatMap(({ system }) => (system.chosen ? [system.text] : []));

export const isAnswered = (survivor: Survivor, prompt: string | null): boolean =>
  survivor.system.entries.some((entry) => entry.prompt === prompt);

export function openPrompts(survivor: Survivor): Prompt[] {
  const messages: unknown[] = filed(survivor.uuid);
  return messages.filter((message) => isCard(message, "prompt")).filter(({ id }) => !isAnswered(survivor, id));
}
