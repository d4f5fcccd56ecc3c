import { hasValue, saveAndAnnounce } from "../../foundry/chat/announcements.ts";
import { createMessage, findPosted } from "../../foundry/chat/post.ts";
import { idOf, isActor, itemById } from "../../foundry/data/documents.ts";
import { requirePlayable } from "../../foundry/data/permissions.ts";
import { chosenVisibility } from "../../foundry/generations.ts";
import { optionalLine, pickTraits } from "../../rules/input.ts";
import { isRefusal, refuse } from "../../rules/refusal.ts";
import { warnIfPutBack } from "../../story/operations/lifecycle.ts";
import { openCall } from "../models/calls.ts";
import type { Delver } from "../models/delver.ts";
import { clearPreparedTrial, isHindered, preparedTrial, prepareTrial } from "../models/prepared-trial.ts";
import { modeOf, type Trait, traitsOf } from "../models/traits.ts";
import { openScene, sceneHindering } from "../models/world.ts";
import { FORMULA } from "../rules/trial.ts";
import { TrialRoll } from "../trial-roll.ts";
import { type ActionFacts, saveAction, trialMessage } from "./actions.ts";
import { enqueueStory } from "./queue.ts";
import { shedScars } from "./wounds.ts";

export interface TrialOptions {
  using?: readonly string[];
  edge?: boolean;
  hindrance?: boolean;
  attempt?: string;
}

function traitsFor(delver: Delver, { using }: TrialOptions): Trait[] {
  const traits = pickTraits(traitsOf(delver), using);
  for (const { unusable, name } of traits) if (unusable) refuse(unusable, { name });
  return traits;
}

/**
 * Without a `hindrance` among the options, the scene's applies. Without an `attempt`, what the player has said in public
 * does. A trait that the GM has named is used too.
 */
export async function rollTrial(delver: unknown, given: TrialOptions = {}): Promise<ChatMessage.Implementation> {
  if (!isActor(delver, "delver")) return refuse("notDelver");
  requirePlayable(delver);
  const call = openCall(delver);
  const attempt = optionalLine(given.attempt) || (call && !call.whisper.length ? call.system.attempt : "");
  const sceneHindrance = sceneHindering(delver)?.system.hindranceInForce ?? "";
  const named = traitsOf(delver).filter(({ id, unusable }) => id === call?.system.traitId && !unusable);
  const using = [...traitsFor(delver, given), ...named].map(({ id }) => id);
  const options = { ...given, using, hindrance: given.hindrance ?? !!sceneHindrance };
  const visibility = chosenVisibility();
  const sceneBefore = openScene();
  const roll = new TrialRoll(FORMULA[modeOf(traitsFor(delver, options), options)]);
  // A user who enters dice by hand sees them, so a blind roll is never entered that way.
  await roll.evaluate({ allowInteractive: !visibility.blind });

  const message = await enqueueStory(async () => {
    // Entering dice by hand can take a long time, so check the traits again. The roll stays with the scene that was
    // open when it began, even if that has since ended.
    const traits = traitsFor(delver, options);
    const scene = sceneBefore?.system.run ? sceneBefore : openScene();
    const id = foundry.utils.randomID();
    const scars = traits.filter(({ kind }) => kind === "scar").map((scar) => scar.id);
    const { succeeded: success, faces } = roll;
    const used = traits.map(({ name, helps }) => ({ name, helps }));
    const facts: ActionFacts = { kind: "roll", success, faces, scars, attempt, traits: used, callId: call?.id ?? "" };
    const card = { edge: !!options.edge, hindrance: !!options.hindrance, sceneHindrance };
    const newMessage = trialMessage(delver, scene, facts, card, { ...visibility, _id: id, roll });
    if (scene) return warnIfPutBack(scene, saveAction(delver, scene, facts, visibility, newMessage));
    const scar = success && !visibility.whisper.length && itemById(delver, "wound", scars[0] ?? "");
    if (!scar) return createMessage(newMessage);
    await saveAndAnnounce(() => shedScars(delver, scars, id), hasValue(scar, "clearedBy", id), newMessage);
    return findPosted(newMessage) ?? refuse("notPosted");
  });
  Hooks.callAll("oubliettes-lethe.trial", delver, message);
  return message;
}

/** Rolls with whatever this user has prepared for the delver, and with one more trait if that is given. */
export async function rollPrepared(delver: Delver, traitId = ""): Promise<ChatMessage.Implementation> {
  const prepared = preparedTrial(delver);
  const hindrance = isHindered(delver);
  // A ticked trait may have gone out of use since.
  const ticked = traitsOf(delver).filter(({ id, unusable }) => !unusable && prepared.using.includes(id));
  const using = [...ticked.map(({ id }) => id), ...(traitId ? [traitId] : [])];
  // It is cleared at once, so that whatever the player ticks while the roll is on its way is for the next one.
  clearPreparedTrial(delver);
  const cleared = JSON.stringify(preparedTrial(delver));
  try {
    return await rollTrial(delver, { ...prepared, using, hindrance });
  } catch (error) {
    const wasRolled = isRefusal(error, "notPosted");
    if (!wasRolled && JSON.stringify(preparedTrial(delver)) === cleared) prepareTrial(delver, prepared);
    throw error;
  }
}

/** Does what a click on the trait does, for a hotbar macro. */
export function rollTrait(trait: Item.Implementation): Promise<ChatMessage.Implementation> {
  const { actor } = trait;
  if (!isActor(actor, "delver")) return refuse("notDelver");
  if (!traitsOf(actor).some(({ id }) => id === trait.id)) refuse("traitGone");
  return rollPrepared(actor, idOf(trait));
}
