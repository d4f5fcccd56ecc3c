import { hasValue, saveRoll } from "../../foundry/chat/announcements.ts";
import { cardMessage } from "../../foundry/chat/post.ts";
import { idAndName } from "../../foundry/data/documents.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { chosenVisibility } from "../../foundry/generations.ts";
import { localize } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/notifications.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { audienceOf } from "../../rules/audience.ts";
import { optionalLine, pickTraits } from "../../rules/input.ts";
import { timeAfter } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { LetheRoll } from "../lethe-roll.ts";
import { isAnswered } from "../models/prompts.ts";
import { BLANK_ENTRY, requireSurvivor, type StoredEntry, type Survivor } from "../models/survivor.ts";
import { nextOrder } from "../rules/ledger.ts";
import { checkThreats, poolSize } from "../rules/pool.ts";
import { authorFor, requireAbleToAct } from "./asking.ts";

export interface ActionOptions {
  threats?: readonly string[];
  using?: readonly string[];
  push?: boolean;
  attempt?: string;
  /** The id of the prompt that this answers. */
  prompt?: string;
}

/** Gives the names of the traits in use, or refuses if the survivor cannot act with them. */
function traitsFor(survivor: Survivor, { using, prompt }: ActionOptions): string[] {
  requireAbleToAct(survivor);
  if (prompt && isAnswered(survivor, prompt)) refuse("alreadyRolled");
  const { traits, state } = survivor.system;
  return pickTraits(traits.map(idAndName), using).map(({ id, name }) =>
    state.forgotten.has(id) ? refuse("forgotten", { name }) : name,
  );
}

async function roll(survivor: Survivor, action: ActionOptions): Promise<ChatMessage.Implementation> {
  const { prompt = "" } = action;
  const pushed = !!action.push;
  const attempt = optionalLine(action.attempt);
  const dice = poolSize(traitsFor(survivor, action).length, pushed, game.settings.get(SYSTEM, "fourthDie"));
  const threats = checkThreats(action.threats);
  const { whisper, blind } = chosenVisibility();
  const letheRoll = dice ? LetheRoll.of(dice, pushed) : null;
  await letheRoll?.evaluate();

  // Entering dice by hand can take a long time, so check the survivor again.
  const traits = traitsFor(survivor, action);
  // Nobody can place dice unseen, so a blind roll becomes a private one.
  if (blind) notify("info", localize("Prepare.notBlind"));
  const id = foundry.utils.randomID();
  const author = authorFor(survivor);
  const { entries } = survivor.system;
  const time = timeAfter(entries, Date.now());
  const noDice = threats.map(() => null);
  const entry: StoredEntry = {
    ...BLANK_ENTRY,
    time,
    prompt,
    attempt,
    threats,
    pushed,
    faces: letheRoll?.faces ?? [],
    draft: noDice,
    audience: audienceOf(whisper, false, author),
    // With no dice there is nothing to place, and every threat lands.
    ...(!letheRoll && { order: nextOrder(entries), placement: noDice }),
  };
  const card = { survivor: survivor.uuid, name: survivor.name, attempt, threats, traits };
  const key = prompt && `answer-${prompt}`;
  const message = await saveRoll(
    survivor,
    { ledger: { [id]: entry } },
    hasValue(survivor, `ledger.${id}.kind`, "action"),
    cardMessage("action", { ...card, key }, { _id: id, actor: survivor, author, whisper, roll: letheRoll }),
  );
  if (message.id === id) Hooks.callAll("oubliettes-lethe.action", survivor, message);
  if (!letheRoll && message.id === id)
    Hooks.callAll("oubliettes-lethe.confirm", survivor, { id, threats, faces: threats.map(() => 0), cost: 0 });
  return message;
}

export async function rollAction(actor: unknown, action: ActionOptions = {}): Promise<ChatMessage.Implementation> {
  const survivor = requireSurvivor(actor);
  return action.prompt ? enqueue(action.prompt, () => roll(survivor, action)) : roll(survivor, action);
}
