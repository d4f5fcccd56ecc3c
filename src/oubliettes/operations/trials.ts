import { hasValue, saveAndAnnounce, saveRoll } from "../../foundry/chat/announcements.ts";
import {
  cardMessage,
  createMessage,
  findPosted,
  noticeMessage,
  noticeText,
  type NewMessage,
} from "../../foundry/chat/post.ts";
import { idOf, isActor, itemById } from "../../foundry/data/documents.ts";
import { requirePlayable } from "../../foundry/data/permissions.ts";
import { chosenVisibility, type Visibility } from "../../foundry/generations.ts";
import { audienceOf } from "../../rules/audience.ts";
import { optionalLine, pickTraits } from "../../rules/input.ts";
import { derivedId, timeAfter } from "../../rules/records.ts";
import { Refusal, refuse } from "../../rules/refusal.ts";
import { lastPlayedStory } from "../../story/models/current.ts";
import { warnIfPutBack } from "../../story/operations/lifecycle.ts";
import { openCall } from "../models/calls.ts";
import type { ActionRecord, Delver } from "../models/delver.ts";
import type { CasualAttempt } from "../models/fields.ts";
import { clearPreparedTrial, isHindered, preparedTrial, prepareTrial } from "../models/prepared-trial.ts";
import { casualAttemptsIn } from "../models/scene-log.ts";
import { sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { modeOf, traitsOf, type Trait } from "../models/traits.ts";
import { isWorldDelver, sceneHindering } from "../models/world.ts";
import { actionsLeft, isCounted, whyUncounted, type Ruling } from "../rules/tally.ts";
import { FORMULA } from "../rules/trial.ts";
import { TrialRoll } from "../trial-roll.ts";
import { requireOpen } from "./corrections.ts";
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

type ActionFacts = Pick<ActionRecord, "kind" | "success" | "faces" | "scars" | "attempt">;

function newRecord(
  scene: StoryScene,
  delver: Delver,
  { whisper, blind }: Visibility,
  facts: ActionFacts,
): ActionRecord {
  const { records, actions, tallyOptions } = sceneState(scene);
  const id = idOf(delver);
  const used = actions.filter((action) => action.delver === id && isCounted(action)).length;
  return {
    ...facts,
    afterEnd: false,
    run: scene.system.run,
    delver: id,
    time: timeAfter(records, 1),
    audience: audienceOf(whisper, blind, game.user.id),
    uncounted: whyUncounted(scene.system.admits(id), used, tallyOptions.allowance),
  };
}

/** Saves a public attempt in a casual scene for the story, and posts its card. */
function saveCasualAttempt(
  scene: StoryScene,
  delver: Delver,
  facts: Pick<CasualAttempt, "attempt" | "success">,
  message: NewMessage,
): Promise<ChatMessage.Implementation> {
  const { run } = scene.system;
  const record = { ...facts, run, who: delver.name, time: timeAfter(casualAttemptsIn(scene), 1) };
  const id = message._id ?? "";
  return saveRoll(
    delver,
    { casualAttempts: { [id]: record } },
    hasValue(delver, `casualAttempts.${id}.run`, run),
    message,
  );
}

/**
 * Without a `hindrance` among the options, the scene's applies. Without an `attempt`, that of the GM's public call
 * does.
 */
export async function rollTrial(delver: unknown, given: TrialOptions = {}): Promise<ChatMessage.Implementation> {
  if (!isActor(delver, "delver")) return refuse("notDelver");
  requirePlayable(delver);
  const call = openCall(delver);
  const attempt = optionalLine(given.attempt) || (call && !call.whisper.length ? call.system.attempt : "");
  const sceneHindrance = sceneHindering(delver)?.system.hindrance ?? "";
  const options = { ...given, hindrance: given.hindrance ?? !!sceneHindrance };
  const visibility = chosenVisibility();
  const sceneBefore = lastPlayedStory("campaign")?.system.openStep;
  const roll = new TrialRoll(FORMULA[modeOf(traitsFor(delver, options), options)]);
  // A user who enters dice by hand sees them, so a blind roll is never entered that way.
  await roll.evaluate({ allowInteractive: !visibility.blind });

  const message = await enqueueStory(async () => {
    // Entering dice by hand can take a long time, so check the traits again. The roll stays with the scene that was
    // open when it began, even if that has since ended.
    const traits = traitsFor(delver, options);
    const scene = sceneBefore?.system.run ? sceneBefore : lastPlayedStory("campaign")?.system.openStep;
    const dangerousScene = scene?.system.dangerous ? scene : undefined;
    const id = foundry.utils.randomID();
    const scars = traits.filter(({ kind }) => kind === "scar").map((scar) => scar.id);
    const { succeeded: success, faces } = roll;
    const card = {
      delver: delver.uuid,
      name: delver.name,
      attempt,
      traits: traits.map(({ name, helps }) => ({ name, helps })),
      edge: !!options.edge,
      hindrance: !!options.hindrance,
      sceneHindrance,
      callId: call?.id ?? "",
      scars,
      scene: scene?.uuid ?? "",
      run: dangerousScene?.system.run ?? "",
    };
    const newMessage = cardMessage("trial", card, { ...visibility, _id: id, actor: delver, roll });

    // An unlinked token plays on a copy, which is not the delver who is in the scene.
    if (dangerousScene && isWorldDelver(delver)) {
      const facts: ActionFacts = { kind: "roll", success, faces, scars, attempt };
      const record = newRecord(dangerousScene, delver, visibility, facts);
      const evidence = hasValue(delver, `actions.${id}.kind`, "roll");
      return warnIfPutBack(scene, saveRoll(delver, { actions: { [id]: record } }, evidence, newMessage));
    }
    if (scene && attempt && !visibility.whisper.length && isWorldDelver(delver))
      return warnIfPutBack(scene, saveCasualAttempt(scene, delver, { attempt, success }, newMessage));
    const scar = !scene && success && !visibility.whisper.length && itemById(delver, "wound", scars[0] ?? "");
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
    const wasRolled = error instanceof Refusal && error.key === "notPosted";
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

/** Records an action that the GM settles without dice. */
export function ruleAction(scene: StoryScene, delver: Delver, kind: Ruling): Promise<void> {
  return enqueueStory(async () => {
    requireOpen(scene);
    const { run, allowance } = scene.system;
    const own = sceneState(scene).actions.filter((action) => action.delver === delver.id);
    if (!actionsLeft(own, idOf(delver), allowance)) refuse("noActionsLeft", { name: delver.name });
    // Two GMs who rule on the same action at once write the same record.
    const id = derivedId(run, idOf(delver), kind, own.length);
    const { whisper } = chosenVisibility();
    const facts = { kind, success: kind === "success", faces: [], scars: [], attempt: "" };
    await saveAndAnnounce(
      () => delver.system.save({ actions: { [id]: newRecord(scene, delver, { whisper, blind: false }, facts) } }),
      hasValue(delver, `actions.${id}.kind`, kind),
      noticeMessage("oubliettes", noticeText(kind, { name: delver.name }), [id], whisper),
    );
  });
}
