import { cardMessage, noticeMessage, noticeText, createMessage, postOnce } from "../../foundry/chat/post.ts";
import { idOf, isActor, isItem } from "../../foundry/data/documents.ts";
import { requireGM, requirePlayable } from "../../foundry/data/permissions.ts";
import { enqueue } from "../../foundry/data/queue.ts";
import { chosenVisibility, type Visibility } from "../../foundry/generations.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { audienceOf } from "../../rules/audience.ts";
import { optionalLine, pickTraits } from "../../rules/input.ts";
import { derivedId, timeAfter } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import { activeCampaign } from "../models/campaign.ts";
import { isWorldDelver, type ActionRecord, type Delver, type Trait } from "../models/delver.ts";
import { sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { actionsLeft, type Ruling } from "../rules/tally.ts";
import { FORMULA, trialMode, type Mode } from "../rules/trial.ts";
import { isOpen } from "../rules/wounds.ts";
import { TrialRoll } from "../trial-roll.ts";
import { clearScars, syncScars } from "./scars.ts";

export interface TrialOptions {
  using?: readonly string[];
  edge?: boolean;
  hindrance?: boolean;
  attempt?: string;
}

function traitsFor(delver: Delver, { using }: TrialOptions): Trait[] {
  const traits = pickTraits(delver.system.traits, using);
  for (const { unusable, name } of traits) if (unusable) refuse(unusable, { name });
  return traits;
}

export function modeOf(traits: readonly Trait[], { edge, hindrance }: TrialOptions): Mode {
  const helped = !!edge || traits.some(({ helps }) => helps);
  const hindered = !!hindrance || traits.some(({ helps }) => !helps);
  return trialMode(helped, hindered, game.settings.get(SYSTEM, "clash"));
}

function recordAction(
  scene: StoryScene,
  delver: Delver,
  id: string,
  { whisper, blind }: Visibility,
  action: Pick<ActionRecord, "kind" | "success" | "faces" | "scars">,
): Promise<void> {
  const time = timeAfter(sceneState(scene).records, Date.now());
  const audience = audienceOf(whisper, blind, game.user.id);
  const actions = { [id]: { ...action, run: scene.system.run, delver: idOf(delver), time, audience } };
  // Our own change listener redraws the sheet a moment later, which lets the card be drawn first.
  return delver.system.save({ actions }, { render: false });
}

export async function rollTrial(delver: unknown, options: TrialOptions = {}): Promise<ChatMessage.Implementation> {
  if (!isActor(delver, "delver")) return refuse("notDelver");
  requirePlayable(delver);
  const attempt = optionalLine(options.attempt);
  const visibility = chosenVisibility();
  const sceneBefore = activeCampaign()?.system.openScene;
  const roll = new TrialRoll(FORMULA[modeOf(traitsFor(delver, options), options)]);
  // A user who enters dice by hand sees them, so a blind roll is never entered that way.
  await roll.evaluate({ allowInteractive: !visibility.blind });

  // Entering dice by hand can take a long time, so check the traits again. The roll stays with the scene that was open
  // when it began, even if that has since ended.
  const traits = traitsFor(delver, options);
  const scene = sceneBefore ?? activeCampaign()?.system.openScene;
  const id = foundry.utils.randomID();
  const scars = traits.filter(({ kind }) => kind === "scar").map((scar) => scar.id);
  const card = {
    delver: delver.uuid,
    name: delver.name,
    attempt,
    traits: traits.map(({ name, helps }) => ({ name, helps })),
    edge: !!options.edge,
    hindrance: !!options.hindrance,
    scars,
    scene: scene?.uuid ?? "",
    run: scene?.system.dangerous ? scene.system.run : "",
  };
  // An unlinked token plays on a copy, which is not the delver who is in the scene.
  const countedIn = card.run && isWorldDelver(delver) ? scene : undefined;
  const { succeeded: success, faces } = roll;

  const post = (): Promise<ChatMessage.Implementation> =>
    createMessage(cardMessage("trial", card, { ...visibility, _id: id, actor: delver, roll }));
  const [message] = await Promise.all([
    countedIn
      ? recordAction(countedIn, delver, id, visibility, { kind: "roll", success, faces, scars }).then(post)
      : post(),
    !scene && success && !visibility.whisper.length && clearScars(delver, scars, id),
  ]);
  if (countedIn) await syncScars(countedIn, delver);
  Hooks.callAll("oubliettes-lethe.trial", delver, message);
  return message;
}

/** Rolls one trait, as a hotbar macro does. */
export function rollTrait(trait: Item.Implementation): Promise<ChatMessage.Implementation> {
  if (isItem(trait, "wound") && !isOpen(trait.system)) refuse("traitGone");
  return rollTrial(trait.actor, { using: [idOf(trait)] });
}

/** Records an action that the GM settles without dice. */
export function ruleAction(scene: StoryScene, delver: Delver, kind: Ruling): Promise<void> {
  return enqueue(delver.uuid, async () => {
    requireGM();
    const { run, allowance, ended } = scene.system;
    if (ended) refuse("sceneEnded");
    const own = sceneState(scene).actions.filter((action) => action.delver === delver.id);
    if (!actionsLeft(own, idOf(delver), allowance)) refuse("noActionsLeft", { name: delver.name });
    // Two GMs ruling on the same action write the same record.
    const id = derivedId(run, idOf(delver), kind, own.length);
    const { whisper } = chosenVisibility();
    await recordAction(
      scene,
      delver,
      id,
      { whisper, blind: false },
      { kind, success: kind === "success", faces: [], scars: [] },
    );
    await postOnce(noticeMessage("oubliettes", noticeText(kind, { name: delver.name }), [id], whisper));
  });
}
