// Asking the table what could go wrong.
import { cardMessage, createMessage } from "../../foundry/chat/post.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { deleteDocument } from "../../foundry/data/writes.ts";
import { optionalLine, requiredLine, sameName } from "../../rules/input.ts";
import { timeAfter } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { chosenThreats, openPrompts, suggestionsFor, type Suggestion } from "../models/prompts.ts";
import type { Survivor } from "../models/survivor.ts";
import { checkThreats, MAX_THREATS } from "../rules/pool.ts";

export function requireAbleToAct(survivor: Survivor): void {
  requirePlayable(survivor);
  const { lost, owed } = survivor.system.state;
  if (lost) refuse("lost", { name: survivor.name });
  if (owed.length) refuse("owesTrait", { name: survivor.name });
}

/** If a GM acts for a survivor, the card's author is the survivor's player, so that they can see a private one. */
export function authorFor(survivor: Survivor): string {
  const owners = game.user.isGM
    ? game.users.filter((user) => !user.isGM && survivor.testUserPermission(user, "OWNER"))
    : [];
  return (
    owners.find(({ character }) => character?.id === survivor.id) ??
    owners.find(({ active }) => active) ??
    game.user
  ).id;
}

function requireRoomForThreat(prompt: string): void {
  if (chosenThreats(prompt).length >= MAX_THREATS) refuse("tooManyThreats", { limit: MAX_THREATS });
}

/** Offers a threat. One that is `chosen` needs no tick from the GM. */
export function suggest(prompt: string, threat: string, chosen: boolean): Promise<unknown> {
  return enqueue(prompt, async () => {
    const text = requiredLine(threat, "blankThreat");
    const others = suggestionsFor(prompt);
    const duplicate = others.find(({ system }) => sameName(system.text, text));
    if (chosen && !duplicate?.system.chosen) requireRoomForThreat(prompt);
    if (duplicate) return chosen && duplicate.isOwner && duplicate.update({ system: { chosen } });
    const time = timeAfter(
      others.map((other) => ({ id: idOf(other), time: other.system.time })),
      Date.now(),
    );
    return createMessage(cardMessage("suggestion", { prompt, text, chosen, time }));
  });
}

/** Posts the question, with any threats that the asker already has in mind. Resolves to the prompt's id. */
export async function askTable(survivor: Survivor, attempt: string, threats: readonly string[]): Promise<string> {
  requireAbleToAct(survivor);
  if (threats.length) checkThreats(threats);
  const card = { survivor: survivor.uuid, name: survivor.name, attempt: optionalLine(attempt) };
  const prompt = idOf(
    await createMessage(cardMessage("prompt", card, { actor: survivor, author: authorFor(survivor) })),
  );
  for (const threat of threats) await suggest(prompt, threat, true);
  return prompt;
}

export async function withdrawPrompt(survivor: Survivor, id: string): Promise<void> {
  const prompt = openPrompts(survivor).find((other) => other.id === id);
  if (prompt) await deleteDocument(prompt);
}

export const withdrawSuggestion = (suggestion: Suggestion): Promise<void> => deleteDocument(suggestion);

export function chooseSuggestion(suggestion: Suggestion, chosen: boolean): Promise<unknown> {
  return enqueue(suggestion.system.prompt, async () => {
    requireGM();
    if (chosen) requireRoomForThreat(suggestion.system.prompt);
    return suggestion.update({ system: { chosen } });
  });
}

export async function rewordSuggestion(suggestion: Suggestion, threat: string): Promise<void> {
  requireGM();
  await suggestion.update({ system: { text: requiredLine(threat, "blankThreat") } });
}
