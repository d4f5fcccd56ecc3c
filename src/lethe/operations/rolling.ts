import { chosenVisibility } from "../../foundry/generations.ts";
import { emit } from "../../foundry/hooks.ts";
import { idOf } from "../../foundry/model.ts";
import { post, postBehind } from "../../foundry/post.ts";
import { setting } from "../../foundry/settings.ts";
import { notify, t } from "../../foundry/words.ts";
import { inTurn } from "../../foundry/writes.ts";
import { audienceOf } from "../../rules/audience.ts";
import { optionalLine, pickTraits } from "../../rules/input.ts";
import { after } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { ActionData } from "../cards/action-card.ts";
import { LetheRoll } from "../lethe-roll.ts";
import { isAnswered } from "../models/prompts.ts";
import { BLANK_ENTRY, type StoredEntry, type Survivor } from "../models/survivor.ts";
import { nextOrder } from "../rules/ledger.ts";
import { checkThreats, poolSize } from "../rules/pool.ts";
import { authorFor, requireAble } from "./asking.ts";
import { requireSurvivor } from "./creation.ts";

export interface Action {
  threats?: readonly string[];
  using?: readonly string[];
  push?: boolean;
  attempt?: string;
  /** The id of the prompt that this answers. */
  prompt?: string;
}

/** The names of the traits in use, if the survivor can act with them. */
function traitsFor(survivor: Survivor, { using, prompt }: Action): string[] {
  requireAble(survivor);
  if (prompt && isAnswered(survivor, prompt)) refuse("alreadyRolled");
  const { traits, memory } = survivor.system;
  const named = traits.map((trait) => ({ id: idOf(trait), name: trait.name }));
  return pickTraits(named, using).map(({ id, name }) =>
    memory.forgotten.has(id) ? refuse("forgotten", { name }) : name,
  );
}

async function roll(survivor: Survivor, action: Action): Promise<ChatMessage.Implementation> {
  const { prompt = "" } = action;
  const pushed = !!action.push;
  const attempt = optionalLine(action.attempt);
  const dice = poolSize(traitsFor(survivor, action).length, pushed, setting("fourthDie"));
  const threats = checkThreats(action.threats);
  const { whisper, blind } = chosenVisibility();
  const thrown = dice ? LetheRoll.of(dice, pushed) : null;
  await thrown?.evaluate();

  // Dice entered by hand can take any time, so look again.
  const traits = traitsFor(survivor, action);
  // Nobody can place dice unseen, so a blind roll becomes a private one.
  if (blind) notify("info", t("Intent.notBlind"));
  const id = foundry.utils.randomID();
  const author = authorFor(survivor);
  const { entries } = survivor.system;
  const time = after(entries, Date.now());
  const bare = threats.map(() => null);
  const entry: StoredEntry = {
    ...BLANK_ENTRY,
    time,
    prompt,
    attempt,
    threats,
    pushed,
    faces: thrown?.faces ?? [],
    draft: bare,
    audience: audienceOf(whisper, false, author),
    // With no dice there is nothing to place, and every threat lands.
    ...(!thrown && { order: nextOrder(entries), placement: bare }),
  };
  const card: ActionData = { survivor: survivor.uuid, name: survivor.name, attempt, threats, traits };
  const key = prompt && `answer-${prompt}`;
  const message = await postBehind(survivor.system.save({ ledger: { [id]: entry } }), () =>
    post("action", { ...card, key, time }, { _id: id, actor: survivor, author, whisper, roll: thrown }),
  );
  if (message.id === id) emit("action", survivor, message);
  if (!thrown && message.id === id) emit("confirm", survivor, { id, threats, faces: threats.map(() => 0), cost: 0 });
  return message;
}

export async function rollAction(actor: unknown, action: Action = {}): Promise<ChatMessage.Implementation> {
  const survivor = requireSurvivor(actor);
  return action.prompt ? inTurn(action.prompt, () => roll(survivor, action)) : roll(survivor, action);
}
