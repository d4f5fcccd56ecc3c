// The first page of a journey's sheet: what is being played.
import { actorsOf, idAndName } from "../../foundry/data/documents.ts";
import type { RichText } from "../../foundry/rich-text/rich-text.ts";
import type { Named } from "../../rules/input.ts";
import { partyAtNextStart } from "../../story/models/party.ts";
import { framingOf } from "../../story/models/public-text.ts";
import { canManage } from "../../story/models/story.ts";
import {
  heldAssetsView,
  stepNotesView,
  summaryView,
  type HeldAssetsView,
  type StepNotesView,
  type SummaryView,
} from "../../story/views/story-views.ts";
import { consequencesOf, type Consequence } from "../models/consequences.ts";
import type { Journey } from "../models/journey.ts";
import type { Survivor } from "../models/survivor.ts";
import { isUnderWay } from "../operations/situations.ts";
import { endingView, type EndingView } from "./ending-view.ts";
import { readyThreatsView, type ReadyThreatsView } from "./ready-threats-view.ts";
import { survivorRowView, type SurvivorRowView } from "./survivor-row-view.ts";
import { threatView, type ThreatView } from "./threat-view.ts";

type ConsequenceView = ThreatView & Pick<Consequence, "id" | "survivorName" | "isPrivate" | "isKept">;

export interface ConsequencesView {
  canManage: boolean;
  listed: ConsequenceView[];
  /** False for players. */
  hasEnded: boolean;
  /** The newest comes first. It grows with the journey, so it is empty until the GM unfolds it. */
  ended: ConsequenceView[];
}

export interface SituationPageView {
  canManage: boolean;
  premise: string;
  ending: EndingView | null;
  situation:
    | (Named & {
        isOpen: boolean;
        isUnderWay: boolean;
        canPutBack: boolean;
        framing: RichText;
        summary: SummaryView | null;
      })
    | null;
  /** Null for players. */
  notes: { step: StepNotesView; threats: ReadyThreatsView } | null;
  assets: HeldAssetsView | null;
  consequences: ConsequencesView;
  rows: SurvivorRowView[];
  /** Null for players. */
  nextSituation: Named | null;
  newName: string;
  playedCount: number;
}

const consequenceView = ({ text, face, inPart, ...rest }: Consequence): ConsequenceView => ({
  ...rest,
  ...threatView(text, face, inPart),
});

function consequencesView(journey: Journey, showsEnded: boolean): ConsequencesView {
  const all = consequencesOf(journey);
  const ended = canManage(journey) ? all.filter(({ hasEnded }) => hasEnded) : [];
  return {
    canManage: canManage(journey),
    listed: all.filter(({ hasEnded }) => !hasEnded).map(consequenceView),
    hasEnded: ended.length > 0,
    ended: showsEnded ? ended.map(consequenceView).toReversed() : [],
  };
}

/** A table can play with no situation. Until the first, the GM has those who would be in it, and all who have acted. */
function listedSurvivors(journey: Journey): Survivor[] {
  if (journey.system.latestStep) return journey.system.characters;
  const party = partyAtNextStart(journey);
  const isListed = (survivor: Survivor): boolean =>
    party.includes(survivor) || (game.user.isGM && (!party.length || survivor.system.hasBeenPlayed));
  return actorsOf("survivor").filter(isListed);
}

/** What the GM has unfolded. None of it is stored. */
export interface Unfolded {
  /** The uuids of the survivors. */
  rows: Set<string>;
  endedConsequences: boolean;
}

export function situationPageView(journey: Journey, newName: string, unfolded: Unfolded): SituationPageView {
  const { description, ending, openStep, preparedSteps, playedSteps } = journey.system;
  const latest = ending.isDeclared ? undefined : journey.system.latestStep;
  const [next] = game.user.isGM ? preparedSteps : [];
  const isOpen = !!openStep;
  return {
    canManage: canManage(journey),
    premise: description,
    ending: ending.isDeclared ? endingView(ending.survivors) : null,
    situation: latest
      ? {
          ...idAndName(latest),
          isOpen,
          isUnderWay: isUnderWay(latest),
          canPutBack: isOpen && game.user.isGM && !isUnderWay(latest),
          framing: framingOf(latest),
          // Ending a reopened situation tells its earlier summary again, so the GM has that in view.
          summary: !isOpen || (canManage(journey) && latest.system.summary) ? summaryView(journey, latest) : null,
        }
      : null,
    notes:
      latest && game.user.isGM
        ? { step: stepNotesView(journey, latest), threats: readyThreatsView(latest, canManage(journey)) }
        : null,
    assets: heldAssetsView(journey),
    consequences: consequencesView(journey, unfolded.endedConsequences),
    rows: ending.isDeclared
      ? []
      : listedSurvivors(journey).map((survivor) => survivorRowView(survivor, unfolded.rows.has(survivor.uuid))),
    nextSituation: next ? idAndName(next) : null,
    newName,
    playedCount: playedSteps.length,
  };
}
