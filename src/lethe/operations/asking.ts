// Asking the table what could go wrong.
import { idOf } from "../../foundry/model.ts";
import { post } from "../../foundry/post.ts";
import { requireGM, requirePlayable } from "../../foundry/refusals.ts";
import { inTurn, remove } from "../../foundry/writes.ts";
import { optionalLine, requiredLine, sameName } from "../../rules/input.ts";
import { after } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { PromptData, SuggestionData } from "../cards/prompt-card.ts";
import { chosenThreats, openPrompts, suggestionsFor, type Suggestion } from "../models/prompts.ts";
import type { Survivor } from "../models/survivor.ts";
import { checkThreats, MAX_THREATS } from "../rules/pool.ts";

export function requireAble(survivor: Survivor): void {
  requirePlayable(survivor);
  const { lost, owed } = survivor.system.memory;
  if (lost) refuse("lost", { name: survivor.name });
  if (owed.length) refuse("owesTrait", { name: survivor.name });
}

/** A card that a GM starts belongs to the survivor's player, so that a private one is theirs to see. */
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

function requireRoom(prompt: string): void {
  if (chosenThreats(prompt).length >= MAX_THREATS) refuse("tooManyThreats", { limit: MAX_THREATS });
}

/** Offers a threat. One that is `chosen` needs no tick from the GM. */
export function suggest(prompt: string, threat: string, chosen: boolean): Promise<unknown> {
  return inTurn(prompt, async () => {
    const text = requiredLine(threat, "blankThreat");
    const others = suggestionsFor(prompt);
    const twin = others.find(({ system }) => sameName(system.text, text));
    if (chosen && !twin?.system.chosen) requireRoom(prompt);
    if (twin) return chosen && twin.isOwner && twin.update({ system: { chosen } });
    const time = after(
      others.map((other) => ({ id: idOf(other), time: other.system.time })),
      Date.now(),
    );
    return post<SuggestionData>("suggestion", { prompt, text, chosen, time });
  });
}

/** Posts the question, with any threats that the asker already has in mind. Resolves to the prompt's id. */
export async function askTable(survivor: Survivor, attempt: string, threats: readonly string[]): Promise<string> {
  requireAble(survivor);
  if (threats.length) checkThreats(threats);
  const card: PromptData = { survivor: survivor.uuid, name: survivor.name, attempt: optionalLine(attempt) };
  const prompt = idOf(await post("prompt", card, { actor: survivor, author: authorFor(survivor) }));
  for (const threat of threats) await suggest(prompt, threat, true);
  return prompt;
}

export async function withdrawPrompt(survivor: Survivor, id: string): Promise<void> {
  const prompt = openPrompts(survivor).find((other) => other.id === id);
  if (prompt) await remove(prompt);
}

export function choose(suggestion: Suggestion, chosen: boolean): Promise<unknown> {
  return inTurn(suggestion.system.prompt, async () => {
    requireGM();
    if (chosen) requireRoom(suggestion.system.prompt);
    return suggestion.update({ system: { chosen } });
  });
}

export async function reword(suggestion: Suggestion, threat: string): Promise<void> {
  requireGM();
  await suggestion.update({ system: { text: requiredLine(threat, "blankThreat") } });
}
