// What the GM has beside the latest scene.
import { idOf } from "../../foundry/data/documents.ts";
import { isBlankHtml } from "../../foundry/rich-text/html.ts";
import type { RichText } from "../../foundry/rich-text/rich-text.ts";
import { rolledTextForGM } from "../../story/models/public-text.ts";
import { peopleIn } from "../../story/models/person.ts";
import { stepNotesView, type StepNotesView } from "../../story/views/story-views.ts";
import type { Campaign } from "../models/campaign.ts";
import { knownScene } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { OUTCOMES, type Outcome } from "../rules/outcome.ts";

interface OutcomeView {
  outcome: Outcome;
  text: RichText;
}

export interface SceneNotesView {
  id: string;
  step: StepNotesView;
  opening: string;
  /** The prepared outcome that the count has reached. */
  fitting: OutcomeView | null;
  /** The others that were prepared, until the scene ends. */
  otherOutcomes: OutcomeView[];
}

export function hasPreparation({ system: { notes, opening, outcomes, people } }: StoryScene): boolean {
  return !!opening || peopleIn(people).length > 0 || ![notes, ...Object.values(outcomes)].every(isBlankHtml);
}

export function sceneNotesView(campaign: Campaign, scene: StoryScene): SceneNotesView {
  const { tally, result } = knownScene(scene);
  const hasEnded = scene.system.status === "ended";
  const reached = tally.actions || hasEnded ? result?.outcome : undefined;
  const outcomes = OUTCOMES.map((outcome) => ({
    outcome,
    text: rolledTextForGM(scene, `outcomes.${outcome}`),
  })).filter(({ text }) => !text.isBlank);
  return {
    id: idOf(scene),
    step: stepNotesView(campaign, scene),
    opening: scene.system.opening,
    fitting: outcomes.find(({ outcome }) => outcome === reached) ?? null,
    otherOutcomes: hasEnded ? [] : outcomes.filter(({ outcome }) => outcome !== reached),
  };
}
