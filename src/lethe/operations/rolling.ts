import { hasValue, saveRoll } from "../../foundry/chat/announcements.ts";
import { cardMessage } from "../../foundry/chat/post.ts";
import { idAndName } from "../../foundry/data/documents.ts";
import { requirePlayable } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { chosenVisibility } from "../../foundry/generations.ts";
import { localize } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/notifications.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { audienceOf } from "../../rules/audience.ts";
import { optionalLine, pickTraits } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import { warnIfPutBack } from "../../story/operations/lifecycle.ts";
import { LetheRoll } from "../lethe-roll.ts";
import { rollVisibility } from "../models/audience.ts";
import { knownSurvivor } from "../models/known.ts";
import { answerKey, chosenSuggestions, isAnswered, promptAudience, type Prompt } from "../models/prompts.ts";
import { situationOf, situationThreats } from "../models/runs.ts";
import type { Survivor } from "../models/survivor.ts";
import { checkThreats, poolSize } from "../rules/pool.ts";
import { inPartOf } from "../rules/threats.ts";
import { newEntry } from "./entries.ts";

export interface ActionOptions {
  threats?: readonly string[];
  using?: readonly string[];
  push?: boolean;
  attempt?: string;
}

export function requireAbleToAct(survivor: Survivor): void {
  requirePlayable(survivor);
  const { lost, owed } = survivor.system.state;
  if (lost) refuse("lost", { name: survivor.name });
  if (owed.length)
    refuse(knownSurvivor(survivor).state.owed.length ? "owesTrait" : "gmOwesTrait", { name: survivor.name });
}

/** Gives the names of the traits in use, or refuses if the survivor cannot act with them. */
export function requireUsableTraits(survivor: Survivor, using: readonly string[] | undefined): string[] {
  requireAbleToAct(survivor);
  const { traits, state } = survivor.system;
  return pickTraits(traits.map(idAndName), using).map(({ id, name }) =>
    state.forgotten.has(id) ? refuse("forgotten", { name }) : name,
  );
}

/** Rolls an action, whose entry and card both get this id. The caller holds the queue. */
export async function writeRoll(
  survivor: Survivor,
  id: string,
  options: ActionOptions,
  prompt?: Prompt,
): Promise<ChatMessage.Implementation> {
  const promptId = prompt?.id ?? "";
  const pushed = !!options.push;
  const attempt = optionalLine(options.attempt);
  const traitCount = requireUsableTraits(survivor, options.using).length;
  const dice = poolSize(traitCount, pushed, game.settings.get(SYSTEM, "fourthDie"));
  const threats = checkThreats(options.threats);
  const [visibility, { blind }] = [rollVisibility(survivor), chosenVisibility()];
  // What was asked in private stays private, whoever rolls it.
  const asked = prompt ? promptAudience(prompt) : [];
  const { author, whisper } =
    asked.length && !visibility.whisper.length
      ? { author: prompt?.author?.id ?? game.user.id, whisper: asked }
      : visibility;
  const roll = dice ? LetheRoll.of(dice, pushed) : null;
  await roll?.evaluate();

  // Entering dice by hand can take a long time, so check the survivor again.
  const traitNames = requireUsableTraits(survivor, options.using);
  if (promptId && isAnswered(survivor, promptId)) refuse("alreadyRolled");
  // Nobody can place dice unseen, so a player's blind roll becomes a private one.
  if (blind && !game.user.isGM) notify("info", localize("Prepare.notBlind"));
  const suggested = chosenSuggestions(promptId).map(({ system }) => ({ name: system.text, inPart: system.inPart }));
  const noDice = threats.map(() => null);
  const { size, carry } = survivor.system.track;
  const entry = newEntry(survivor, {
    kind: "action",
    cancelled: false,
    promptId,
    survivorName: survivor.name,
    attempt,
    traitNames,
    threats,
    inPart: inPartOf(threats, [...suggested, ...situationThreats(survivor)]),
    outcome: "",
    faces: roll?.faces ?? [],
    pushed,
    draftPlacement: noDice,
    placement: noDice,
    trackSize: size,
    carry,
    audience: audienceOf(whisper, false, author),
    hiddenDuring: 0,
  });
  // Of two rolls for one prompt, the earlier entry counts and the earlier card stays, so both have the same time.
  const event = { key: promptId && answerKey(promptId), time: entry.time };
  const card = { ...event, survivorUuid: survivor.uuid, survivorName: survivor.name, attempt, threats, traitNames };
  const saving = saveRoll(
    survivor,
    // With no dice there is nothing to place, so the action is confirmed at once and every threat lands.
    { ledger: { [id]: roll ? { ...entry, order: 0 } : entry } },
    hasValue(survivor, `ledger.${id}.kind`, "action"),
    cardMessage("action", card, { _id: id, actor: survivor, author, whisper, roll }),
  );
  const message = await warnIfPutBack(situationOf(survivor), saving);
  if (message.id !== id) return message;
  Hooks.callAll("oubliettes-lethe.action", survivor, message);
  if (!roll) Hooks.callAll("oubliettes-lethe.confirm", survivor, { id, threats, faces: threats.map(() => 0), cost: 0 });
  return message;
}

export const rollAction = (survivor: Survivor, options: ActionOptions = {}): Promise<ChatMessage.Implementation> =>
  enqueue(survivor.uuid, () => writeRoll(survivor, foundry.utils.randomID(), options));
