// A prompt asks the table what could go wrong. Prompts and their suggestions are only chat messages, since nothing
// lasting depends on them.
import { findMessages } from "../../foundry/chat/message-index.ts";
import { idOf, isMessage } from "../../foundry/data/documents.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import { distinctThreats } from "../rules/pool.ts";
import { survivorAt, type Survivor } from "./survivor.ts";

export type Prompt = ChatMessage.OfType<"prompt">;

export type Suggestion = ChatMessage.OfType<"suggestion">;

export function promptById(id: string): Prompt | undefined {
  const message: unknown = game.messages.get(id);
  return isMessage(message, "prompt") ? message : undefined;
}

export function suggestionsFor(promptId: string): Suggestion[] {
  const messages: unknown[] = findMessages(promptId);
  return messages.filter((message) => isMessage(message, "suggestion"));
}

export const chosenSuggestions = (promptId: string): Suggestion[] =>
  suggestionsFor(promptId).filter(({ system }) => system.chosen);

export const chosenThreats = (promptId: string): string[] =>
  distinctThreats(chosenSuggestions(promptId).map(({ system }) => system.text));

/** The key of the card of the roll that answers a prompt. */
export const answerKey = (promptId: string): string => `answer-${promptId}`;

/** The roll's card can be deleted, and Import Data can replace the ledger, so either one is enough. */
export const isAnswered = (survivor: Survivor, promptId: string): boolean =>
  survivor.system.answeredPromptIds.has(promptId) || findMessages(answerKey(promptId)).length > 0;

export function isOpen(prompt: Prompt): boolean {
  const survivor = survivorAt(prompt.system.survivorUuid);
  return survivor?.system.rerollCount === prompt.system.rerollCount && !isAnswered(survivor, idOf(prompt));
}

export function openPrompts(survivor: Survivor): Prompt[] {
  const messages: unknown[] = findMessages(survivor.uuid);
  return messages.filter((message) => isMessage(message, "prompt")).filter(isOpen);
}

/** A player may change their own suggestion until it is chosen. Whoever plays the survivor may do so afterwards too. */
export function canChange(prompt: Prompt, suggestion: Suggestion): boolean {
  const survivor = survivorAt(prompt.system.survivorUuid);
  return suggestion.isOwner && (!suggestion.system.chosen || (!!survivor && canPlay(survivor)));
}
