// A prompt asks the table what could go wrong. Prompts and their suggestions are only chat messages, since nothing
// lasting depends on them.
import { findCards, findMessages } from "../../foundry/chat/message-index.ts";
import { idOf, messageById } from "../../foundry/data/documents.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { audienceOf } from "../../rules/audience.ts";
import { sameName } from "../../rules/input.ts";
import { canPush, distinctThreats } from "../rules/pool.ts";
import { knownSurvivor } from "./known.ts";
import { type Survivor, survivorAt } from "./survivor.ts";

export type Prompt = ChatMessage.OfType<"prompt">;

export type Suggestion = ChatMessage.OfType<"suggestion">;

export const promptById = (id: string): Prompt | undefined => messageById(id, "prompt");

export const suggestionsFor = (promptId: string): Suggestion[] => findCards(promptId, "suggestion");

export const chosenSuggestions = (promptId: string): Suggestion[] =>
  suggestionsFor(promptId).filter(({ system }) => system.chosen);

/** They keep the order in which they were suggested, though a player chooses another's by posting it again. */
export function chosenThreats(promptId: string): string[] {
  const chosen = chosenSuggestions(promptId);
  const all = distinctThreats(suggestionsFor(promptId).map(({ system }) => system.text));
  return all.filter((text) => chosen.some(({ system }) => sameName(system.text, text)));
}

/** The key of the card of the roll that answers a prompt. */
export const answerKey = (promptId: string): string => `answer-${promptId}`;

/** The roll's card can be deleted, and Import Data can replace the ledger, so either one is enough. */
export const isAnswered = (survivor: Survivor, promptId: string): boolean =>
  survivor.system.answeredPromptIds.has(promptId) || findMessages(answerKey(promptId)).length > 0;

export function isOpen(prompt: Prompt, survivor = survivorAt(prompt.system.survivorUuid)): boolean {
  return survivor?.system.rerollCount === prompt.system.rerollCount && !isAnswered(survivor, idOf(prompt));
}

/** Gives the prompts that this user may see and that no roll has answered, oldest first. */
export const openPrompts = (survivor: Survivor): Prompt[] =>
  findCards(survivor.uuid, "prompt").filter((prompt) => isOpen(prompt, survivor) && prompt.visible);

export const promptAudience = ({ whisper, author }: Prompt): string[] =>
  audienceOf(whisper.map(String), false, author?.id ?? "").filter(Boolean);

/** Whether this user can take the action on to its roll. Foundry lets only its author and the GMs change a prompt. */
export function canLead(prompt: Prompt): boolean {
  const survivor = survivorAt(prompt.system.survivorUuid);
  return prompt.isOwner && !!survivor && canPlay(survivor);
}

export function hasGM(prompt: Prompt): boolean {
  const audience = promptAudience(prompt);
  return game.users.some(({ id, active, isGM }) => active && isGM && (!audience.length || audience.includes(id)));
}

/** A player may change their own suggestion until it is chosen. Whoever leads the action may do so afterwards too. */
export const canChange = (prompt: Prompt, suggestion: Suggestion): boolean =>
  suggestion.isOwner && (!suggestion.system.chosen || canLead(prompt));

/** A GM chooses the threats. The player chooses among their own or, with no GM there, among all. */
export function canChoose(prompt: Prompt, sameWords: readonly Suggestion[]): boolean {
  if (!canLead(prompt)) return false;
  const chosen = sameWords.filter(({ system }) => system.chosen);
  if (chosen.length) return chosen.every(({ isOwner }) => isOwner);
  return game.user.isGM || !hasGM(prompt) || sameWords.every(({ isOwner }) => isOwner);
}

export interface Help {
  traitIds: string[];
  push: boolean;
}

/** Gives what is shown and rolled. A trait may have been forgotten since it was ticked, and a push may buy nothing. */
export function validHelp(survivor: Survivor, help: Help): Help {
  const traitIds = knownSurvivor(survivor)
    .remembered.map(idOf)
    .filter((id) => help.traitIds.includes(id));
  return { traitIds, push: help.push && canPush(traitIds.length, game.settings.get(SYSTEM, "fourthDie")) };
}
