// What the GM has beside the latest scene.
import { isAnimating } from "../../foundry/chat/dice-animation.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { isBlankHtml } from "../../foundry/rich-text/html.ts";
import { richTextAt, type RichText } from "../../foundry/rich-text/rich-text.ts";
import { peopleIn } from "../../story/models/person.ts";
import { stepNotesView, type StepNotesView } from "../../story/views/story-views.ts";
import type { Campaign } from "../models/campaign.ts";
import { resultOf, sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { OUTCOMES, type Outcome } from "../rules/outcome.ts";
import { tally } from "../rules/tally.ts";

export interface SceneNotesView {
  id: string;
  step: StepNotesView;
  opening: string;
  /** Those that were prepared. Once the scene has ended, only the one that it reached. */
  outcomes: { outcome: Outcome; text: RichText; isReached: boolean }[];
}

export function hasPreparation({ system: { notes, opening, outcomes, people } }: StoryScene): boolean {
  return !!opening || peopleIn(people).length > 0 || ![notes, ...Object.values(outcomes)].every(isBlankHtml);
}

export function sceneNotesView(campaign: Campaign, scene: StoryScene): SceneNotesView {
  const { actions, tallyOptions } = sceneState(scene);
  const { players, successes, actions: taken } = tally(actions, tallyOptions, game.user, isAnimating);
  const hasEnded = scene.system.status === "ended";
  const reached = taken || hasEnded ? resultOf(scene, players, successes)?.outcome : undefined;
  const outcomes = OUTCOMES.map((outcome) => ({
    outcome,
    text: richTextAt(scene, `system.outcomes.${outcome}`, { showSecrets: true }),
    isReached: outcome === reached,
  }));
  return {
    id: idOf(scene),
    step: stepNotesView(campaign, scene),
    opening: scene.system.opening,
    outcomes: outcomes.filter(({ text, isReached }) => !text.isBlank && (isReached || !hasEnded)),
  };
}
