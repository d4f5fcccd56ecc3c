// Asking the table what could go wrong.
import { cardMessage, createMessage } from "../../foundry/chat/post.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { requireGM } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { deleteDocument, updateDocument } from "../../foundry/data/writes.ts";
import { MAX_LINE, requiredLine, sameName } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { authorFor } from "../models/audience.ts";
import {
  canChange,
  chosenThreats,
  openPrompts,
  suggestionsFor,
  type Prompt,
  type Suggestion,
} from "../models/prompts.ts";
import type { Survivor } from "../models/survivor.ts";
import { checkThreats, distinctThreats } from "../rules/pool.ts";

function requireRoomForThreat(promptId: string, text: string): void {
  checkThreats(distinctThreats([...chosenThreats(promptId), text]));
}

async function writeSuggestion(promptId: string, text: string, chosen: boolean, inPart = ""): Promise<void> {
  const same = suggestionsFor(promptId).filter(({ system }) => sameName(system.text, text));
  if (same.some(({ system }) => system.chosen || !chosen)) return;
  if (chosen) requireRoomForThreat(promptId, text);
  const own = same.find(({ isOwner }) => isOwner);
  if (own) await updateDocument(own, { system: { chosen } });
  else await createMessage(cardMessage("suggestion", { promptId, text, inPart, chosen }));
}

/**
 * Posts a prompt, with the threats that the asker has in mind. They are posted first and show nowhere without it, so
 * the table sees all of the question or none of it. The caller holds the queue.
 */
export async function writePrompt(
  survivor: Survivor,
  promptId: string,
  attempt: string,
  threats: readonly string[],
): Promise<void> {
  for (const threat of threats) await writeSuggestion(promptId, threat, true);
  const { uuid, name, system } = survivor;
  const card = { survivorUuid: uuid, survivorName: name, rerollCount: system.rerollCount, attempt };
  await createMessage(cardMessage("prompt", card, { _id: promptId, actor: survivor, author: authorFor(survivor) }));
}

export function withdrawPrompt(survivor: Survivor, id: string): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    const prompt = openPrompts(survivor).find((other) => other.id === id);
    if (prompt) await deleteDocument(prompt);
  });
}

/** Offers a threat. One that is `chosen` needs no tick from the GM. */
export function suggest(prompt: Prompt, threat: string, chosen: boolean, inPart = ""): Promise<void> {
  return enqueue(prompt.system.survivorUuid, async () =>
    writeSuggestion(idOf(prompt), requiredLine(threat, "blankThreat"), chosen, inPart.slice(0, MAX_LINE)),
  );
}

/** A ready threat becomes a suggestion when it is first ticked. */
export function chooseReadyThreat(prompt: Prompt, name: string, chosen: boolean): Promise<void> {
  return enqueue(prompt.system.survivorUuid, async () => {
    requireGM();
    if (chosen) return writeSuggestion(idOf(prompt), name, true);
    for (const suggestion of suggestionsFor(idOf(prompt)))
      if (sameName(suggestion.system.text, name)) await updateDocument(suggestion, { system: { chosen } });
  });
}

export function chooseSuggestion(prompt: Prompt, suggestion: Suggestion, chosen: boolean): Promise<void> {
  return enqueue(prompt.system.survivorUuid, async () => {
    requireGM();
    if (chosen) requireRoomForThreat(idOf(prompt), suggestion.system.text);
    await updateDocument(suggestion, { system: { chosen } });
  });
}

export function rewordSuggestion(prompt: Prompt, suggestion: Suggestion, threat: string): Promise<void> {
  return enqueue(prompt.system.survivorUuid, async () => {
    if (!canChange(prompt, suggestion)) refuse("gmOnly");
    await updateDocument(suggestion, { system: { text: requiredLine(threat, "blankThreat") } });
  });
}

export function withdrawSuggestion(prompt: Prompt, suggestion: Suggestion): Promise<void> {
  return enqueue(prompt.system.survivorUuid, async () => {
    if (!canChange(prompt, suggestion)) refuse("gmOnly");
    await deleteDocument(suggestion);
  });
}
