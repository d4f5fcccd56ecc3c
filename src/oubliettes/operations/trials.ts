import { chosenVisibility, type Visibility } from "../../foundry/generations.ts";
import { emit } from "../../foundry/hooks.ts";
import { idOf, isActor } from "../../foundry/model.ts";
import { notice, post, postBehind } from "../../foundry/post.ts";
import { requireGM, requirePlayable } from "../../foundry/refusals.ts";
import { setting } from "../../foundry/settings.ts";
import { inTurn } from "../../foundry/writes.ts";
import { audienceOf } from "../../rules/audience.ts";
import { optionalLine, pickTraits } from "../../rules/input.ts";
import { after, derivedId } from "../../rules/records.ts";
import { refuse } from "../../rules/refusal.ts";
import type { TrialData } from "../cards/trial-card.ts";
import { activeCampaign, delverById } from "../models/campaign.ts";
import type { ActionRecord, Delver, Trait } from "../models/delver.ts";
import { playOf } from "../models/play.ts";
import type { StoryScene } from "../models/scene.ts";
import { actionsLeft } from "../rules/tally.ts";
import { FORMULA, trialMode, type Mode } from "../rules/trial.ts";
import { TrialRoll } from "../trial-roll.ts";
import { clearScars, settleScars } from "./scars.ts";

export interface Trial {
  using?: readonly string[];
  edge?: boolean;
  hindrance?: boolean;
  attempt?: string;
}

export const RULINGS = ["success", "failure", "pass"] as const;

function traitsFor(delver: Delver, { using }: Trial): Trait[] {
  const traits = pickTraits(delver.system.traits, using);
  for (const { barred, name } of traits) if (barred) refuse(barred, { name });
  return traits;
}

export function modeOf(traits: readonly Trait[], { edge, hindrance }: Trial): Mode {
  const helped = !!edge || traits.some(({ helps }) => helps);
  const hindered = !!hindrance || traits.some(({ helps }) => !helps);
  return trialMode(helped, hindered, setting("clash"));
}

function record(
  scene: StoryScene,
  delver: Delver,
  id: string,
  { whisper, blind }: Visibility,
  action: Pick<ActionRecord, "kind" | "success" | "faces" | "scars">,
): Promise<void> {
  const time = after(playOf(scene).records, Date.now());
  const audience = audienceOf(whisper, blind, game.user.id);
  const actions = { [id]: { ...action, run: scene.system.run, delver: idOf(delver), time, audience } };
  // The sheet redraws by itself a moment later, and so does not hold up the card.
  return delver.system.save({ actions }, { render: false });
}

export async function rollTrial(delver: unknown, trial: Trial = {}): Promise<ChatMessage.Implementation> {
  if (!isActor(delver, "delver")) return refuse("notDelver");
  requirePlayable(delver);
  const attempt = optionalLine(trial.attempt);
  const visibility = chosenVisibility();
  const sceneBefore = activeCampaign()?.system.open;
  const roll = new TrialRoll(FORMULA[modeOf(traitsFor(delver, trial), trial)]);
  // Whoever enters dice by hand sees them.
  await roll.evaluate({ allowInteractive: !visibility.blind });

  // Dice entered by hand can take any time, so look again. A roll begun in a scene that has since ended is too late.
  const traits = traitsFor(delver, trial);
  const scene = sceneBefore ?? activeCampaign()?.system.open;
  const id = foundry.utils.randomID();
  const scars = traits.filter(({ kind }) => kind === "scar").map((scar) => scar.id);
  const card: TrialData = {
    delver: delver.uuid,
    name: delver.name,
    attempt,
    traits: traits.map(({ name, helps }) => ({ name, helps })),
    edge: !!trial.edge,
    hindrance: !!trial.hindrance,
    scars,
    scene: scene?.uuid ?? "",
    run: scene?.system.dangerous ? scene.system.run : "",
  };
  // An unlinked token is not the delver who sits in the scene.
  const counts = card.run && delver === delverById(idOf(delver)) ? scene : undefined;
  const { succeeded: success, faces } = roll;

  const posting = (): Promise<ChatMessage.Implementation> =>
    post("trial", card, { ...visibility, _id: id, actor: delver, roll });
  const [message] = await Promise.all([
    counts
      ? postBehind(record(counts, delver, id, visibility, { kind: "roll", success, faces, scars }), posting)
      : posting(),
    !scene && success && !visibility.whisper.length && clearScars(delver, scars, id),
  ]);
  if (counts) await settleScars(counts, delver);
  emit("trial", delver, message);
  return message;
}

/** Records an action that the GM settles without dice. */
export function ruleAction(scene: StoryScene, delver: Delver, kind: (typeof RULINGS)[number]): Promise<void> {
  return inTurn(delver.uuid, async () => {
    requireGM();
    const { run, allowance, ended } = scene.system;
    if (ended) refuse("sceneEnded");
    const own = playOf(scene).actions.filter((action) => action.delver === delver.id);
    if (!actionsLeft(own, idOf(delver), allowance)) refuse("noActionsLeft", { name: delver.name });
    // Two GMs ruling on the same action write the same record.
    const id = derivedId(run, idOf(delver), kind, own.length);
    const { whisper } = chosenVisibility();
    await record(
      scene,
      delver,
      id,
      { whisper, blind: false },
      { kind, success: kind === "success", faces: [], scars: [] },
    );
    await notice("oubliettes", kind, { name: delver.name }, [id], whisper);
  });
}
