// What this game's cards do. It is fetched at the first click on one.
import { bindActions, type Actions, type ActionsOn } from "../../foundry/applications/actions.ts";
import { idOf } from "../../foundry/data/documents.ts";
import type { Audience } from "../../rules/audience.ts";
import type { Delver } from "../models/delver.ts";
import { toggleHindrance } from "../models/prepared-trial.ts";
import { forgetCasualAttempt, revealMessage, setActionAudience, shedRevealedScars } from "../operations/audience.ts";
import { withdrawCall } from "../operations/calls.ts";
import { correctAction } from "../operations/corrections.ts";
import { rollPrepared } from "../operations/trials.ts";
import { openTracker } from "../sheets/open-tracker.ts";
import { WOUND_ASSIGNMENT_ACTIONS } from "../sheets/wound-actions.ts";
import type { CallCard } from "./call-card.ts";
import type { OutcomeCard } from "./outcome-card.ts";
import type { TrialCard } from "./trial-card.ts";

export function trialActions({ dangerousScene: scene, parent }: TrialCard): Actions {
  const id = idOf(parent);
  return {
    countAction: () => scene && correctAction(scene, id, "count"),
    revealAction: () => (scene?.system.status === "open" ? correctAction(scene, id, "reveal") : revealMessage(id)),
  };
}

export async function onTrialAudienceChange(card: TrialCard, audience: Audience): Promise<void> {
  const { actor, dangerousScene } = card;
  const id = idOf(card.parent);
  if (!actor?.isOwner) return;
  if (audience.length) await forgetCasualAttempt(actor, id);
  if (dangerousScene) await setActionAudience(actor, id, audience);
  else if (!card.scene && !audience.length && card.roll?.succeeded) await shedRevealedScars(actor, card.scars, id);
}

export const SCENE_CARD_ACTIONS: Actions = { openTracker };

export const outcomeActions = (card: OutcomeCard): Actions =>
  bindActions(WOUND_ASSIGNMENT_ACTIONS, () => card.sceneItem);

export function callActions(card: CallCard): Actions {
  const actions: ActionsOn<Delver> = {
    rollFor: (delver, { value }) => rollPrepared(delver, value),
    toggleHindranceFor: toggleHindrance,
    withdrawCall,
  };
  return bindActions(actions, () => card.calledDelver);
}
