// An action between its question and its roll. All of it is in chat, so every screen shows the same.
import { cardMessage, createMessage } from "../../foundry/chat/post.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { deleteDocument, updateDocument } from "../../foundry/data/writes.ts";
import { MAX_LINE, requiredLine, sameName } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { drafts, typedThreats } from "../models/draft.ts";
import {
  canChange,
  canChoose,
  canLead,
  chosenThreats,
  isAnswered,
  openPrompts,
  promptAudience,
  suggestionsFor,
  validHelp,
  type Help,
  type Prompt,
  type Suggestion,
} from "../models/prompts.ts";
import { readyThreatsFor } from "../models/runs.ts";
import type { Survivor } from "../models/survivor.ts";
import { checkThreats, distinctThreats } from "../rules/pool.ts";
import type { Threat } from "../rules/threats.ts";
import { writeRoll } from "./rolling.ts";

/** The prompt is looked up in the queue, because this client may still be posting it when the user clicks. */
function onPrompt(survivor: Survivor, id: string, operation: (prompt: Prompt) => Promise<unknown>): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    const prompt = openPrompts(survivor).find((other) => other.id === id);
    await operation(prompt ?? refuse(isAnswered(survivor, id) ? "alreadyRolled" : "questionGone"));
  });
}

function asLeader(survivor: Survivor, id: string, operation: (prompt: Prompt) => Promise<unknown>): Promise<void> {
  return onPrompt(survivor, id, (prompt) =>
    canLead(prompt) ? operation(prompt) : refuse("notOwner", { name: survivor.name }),
  );
}

const inSameWords = (promptId: string, text: string): Suggestion[] =>
  suggestionsFor(promptId).filter(({ system }) => sameName(system.text, text));

/** A player cannot change another's message, so they choose it by posting its words again. The caller holds the queue. */
export async function writeSuggestion(
  promptId: string,
  threat: Threat,
  chosen: boolean,
  whisper: readonly string[],
): Promise<void> {
  const [text, inPart] = [requiredLine(threat.name, "blankThreat"), threat.inPart.slice(0, MAX_LINE)];
  const same = inSameWords(promptId, text);
  if (same.some(({ system }) => system.chosen || !chosen)) return;
  if (chosen) checkThreats(distinctThreats([...chosenThreats(promptId), text]));
  const own = same.find(({ isOwner }) => isOwner);
  if (own) await updateDocument(own, { system: { chosen } });
  else await createMessage(cardMessage("suggestion", { promptId, text, inPart, chosen }, { whisper }));
}

/** Answers the question. An answer from the GM or from the action's own player stands at once. */
export const suggest = (survivor: Survivor, id: string, threat: Threat): Promise<void> =>
  onPrompt(survivor, id, (prompt) => writeSuggestion(id, threat, canLead(prompt), promptAudience(prompt)));

export function chooseThreat(survivor: Survivor, id: string, name: string, chosen: boolean): Promise<void> {
  return onPrompt(survivor, id, async (prompt) => {
    const same = inSameWords(id, name);
    if (!canChoose(prompt, same)) refuse("gmOnly");
    const hint = readyThreatsFor(survivor).find((threat) => sameName(threat.name, name));
    if (chosen) return writeSuggestion(id, hint ?? { name, inPart: "" }, true, promptAudience(prompt));
    for (const suggestion of same.filter(({ system }) => system.chosen)) {
      // A ready threat that no longer stands is hidden from the players again.
      if (hint && suggestion.author?.isGM) await deleteDocument(suggestion);
      else await updateDocument(suggestion, { system: { chosen } });
    }
  });
}

/** Rewords an answer or, with null, withdraws it. */
export function changeSuggestion(survivor: Survivor, id: string, name: string, text: string | null): Promise<void> {
  return onPrompt(survivor, id, async (prompt) => {
    for (const suggestion of inSameWords(id, name).filter((other) => canChange(prompt, other))) {
      if (text === null) await deleteDocument(suggestion);
      else await updateDocument(suggestion, { system: { text: requiredLine(text, "blankThreat") } });
    }
  });
}

/** Goes on to what helps, or back to the threats. */
export function settleThreats(survivor: Survivor, id: string, hasThreats: boolean): Promise<void> {
  return asLeader(survivor, id, async (prompt) => {
    if (hasThreats) checkThreats(chosenThreats(id));
    await updateDocument(prompt, { system: { hasThreats } });
  });
}

export function changeHelp(survivor: Survivor, id: string, change: (help: Help) => Partial<Help>): Promise<void> {
  return asLeader(survivor, id, (prompt) => {
    const help = validHelp(survivor, prompt.system);
    return updateDocument(prompt, { system: validHelp(survivor, { ...help, ...change(help) }) });
  });
}

function dropDraft(survivor: Survivor, id: string): void {
  if (drafts.get(survivor.uuid)?.promptId === id) drafts.set(survivor.uuid, undefined);
  typedThreats.set(id, undefined);
}

export function rollPrompt(survivor: Survivor, id: string): Promise<void> {
  return asLeader(survivor, id, async (prompt) => {
    const { traitIds: using, push } = validHelp(survivor, prompt.system);
    const action = { attempt: prompt.system.attempt, threats: chosenThreats(id), using, push };
    await writeRoll(survivor, foundry.utils.randomID(), action, prompt);
    dropDraft(survivor, id);
  });
}

/** Drops an action that has not been rolled, and withdraws its question. */
export function abandonAction(survivor: Survivor, id: string): Promise<void> {
  return enqueue(survivor.uuid, async () => {
    const prompt = openPrompts(survivor).find((other) => other.id === id);
    if (prompt) await deleteDocument(prompt);
    dropDraft(survivor, id);
  });
}
