// What the GM has beside the latest scene.
import { parseHtml } from "../../foundry/rich-text/html.ts";
import type { RichText } from "../../foundry/rich-text/rich-text.ts";
import { rolledTextForGM } from "../../story/models/public-text.ts";
import { canManage } from "../../story/models/story.ts";
import { assetsNamedIn, stepNotesView, type AssetView, type StepNotesView } from "../../story/views/story-views.ts";
import type { Campaign } from "../models/campaign.ts";
import type { StoryScene } from "../models/scene.ts";
import { OUTCOMES, type Outcome } from "../rules/outcome.ts";

export interface OutcomeView {
  outcome: Outcome;
  text: RichText;
}

/** Gives the outcomes that the GM has prepared. */
export const outcomeViews = (scene: StoryScene): OutcomeView[] =>
  OUTCOMES.map((outcome) => ({ outcome, text: rolledTextForGM(scene, `outcomes.${outcome}`) })).filter(
    ({ text }) => !text.isBlank,
  );

export interface SceneNotesView {
  step: StepNotesView;
  /** The outcome that an ended scene reached, if it has more than the players are told. */
  reached: OutcomeView | null;
  /** Those that it names, for the GM to give. */
  assets: AssetView[];
}

const lettersOf = (text: string): string => text.replace(/\s/g, "");

export function sceneNotesView(campaign: Campaign, scene: StoryScene): SceneNotesView {
  const { status, opening, outcomes, summaryOutcome, preparedSummary } = scene.system;
  const reached = status === "ended" && summaryOutcome ? outcomes[summaryOutcome] : "";
  const hasMore = reached && lettersOf(parseHtml(reached).textContent) !== lettersOf(preparedSummary);
  const step = stepNotesView(campaign, scene, opening);
  return {
    // An open scene is edited from the foot of the page, with its other changes.
    step: { ...step, canEdit: step.canEdit && status !== "open" },
    reached: (hasMore && outcomeViews(scene).find(({ outcome }) => outcome === summaryOutcome)) || null,
    assets: canManage(campaign) ? assetsNamedIn(campaign, reached) : [],
  };
}

/** A prepared outcome that the GM has yet to tell. */
export interface DraftView {
  uuid: string;
  name: string;
  text: string;
  /** The GM's own words from before a reopening. */
  earlier: string;
}

export const draftView = ({ uuid, name, system }: StoryScene): DraftView | null =>
  system.status === "ended" && system.draft ? { uuid, name, text: system.draft, earlier: system.earlierSummary } : null;
