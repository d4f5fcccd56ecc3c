import { bindActions, mergeActions, type Actions } from "../../foundry/applications/actions.ts";
import { headerView, type HeaderView } from "../../foundry/applications/header.ts";
import { windowOptions } from "../../foundry/applications/live-application.ts";
import { isItem, itemById, type ActorOrItem } from "../../foundry/data/documents.ts";
import { localize } from "../../foundry/i18n.ts";
import { refuse } from "../../rules/refusal.ts";
import { canManage } from "../../story/models/story.ts";
import { StorySheet, type Page, type StoryHeaderView } from "../../story/sheets/story-sheet.ts";
import { storyPageView, type StoryPageView } from "../../story/views/story-page-view.ts";
import type { Journey } from "../models/journey.ts";
import { endJourney, takeBackEnding } from "../operations/endings.ts";
import { addDroppedThreat } from "../operations/planning.ts";
import { keepConsequence } from "../operations/situations.ts";
import {
  journeyPartyView,
  journeyPlanView,
  type JourneyPartyView,
  type JourneyPlanView,
} from "../views/journey-view.ts";
import { situationPageView, type SituationPageView } from "../views/situation-page-view.ts";
import { SITUATION_ACTIONS } from "./situation-actions.ts";
import { survivorRowActions } from "./survivor-row-actions.ts";

export interface JourneySheetView {
  header: HeaderView;
  contentNote: string;
  /** Null for a user with limited permission. */
  body: {
    canManage: boolean;
    hasBegun: boolean;
    hasEnded: boolean;
    /** Once play has begun, the GM needs the room, and has the note on the Plan page. */
    showsContentNote: boolean;
    page: Page;
    pageLabel: string;
    header: StoryHeaderView;
    /** Only the page in view is filled in. */
    situationPage: SituationPageView | null;
    partyPage: JourneyPartyView | null;
    planPage: JourneyPlanView | null;
    storyPage: StoryPageView | null;
  } | null;
}

export class JourneySheet extends StorySheet<JourneySheetView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 800, height: 700 });

  protected override readonly template = "lethe/journey";

  /** Whether the GM has unfolded the ended consequences. */
  #showsEnded = false;

  protected override get story(): Journey {
    // The sheet is registered for this type only.
    return this.actor as Journey;
  }

  protected override view(): JourneySheetView {
    const { story: journey, page, isEditable } = this;
    const { contentNote, latestStep, ending } = journey.system;
    if (journey.limited) return { header: headerView(journey, false), contentNote, body: null };
    const number = latestStep?.system.number ?? 0;
    const header = this.storyHeader(
      number && !ending.isDeclared ? localize("Situation.numbered", { number }) : "",
      localize("Situation.page"),
    );
    const body = {
      canManage: canManage(journey),
      hasBegun: !!latestStep,
      hasEnded: ending.isDeclared,
      showsContentNote: !!contentNote && !(game.user.isGM && latestStep),
      page,
      pageLabel: header.pages.find(({ isShown }) => isShown)?.label ?? "",
      header,
      situationPage: page === "scene" ? situationPageView(journey, this.newStepName, this.#showsEnded) : null,
      partyPage: page === "party" ? journeyPartyView(journey) : null,
      planPage: page === "plan" && game.user.isGM ? journeyPlanView(journey, isEditable) : null,
      storyPage: page === "story" ? storyPageView(journey, isEditable) : null,
    };
    return { header: headerView(journey, isEditable), contentNote, body };
  }

  protected override async onDropForGame(dropped: ActorOrItem, rowId: string): Promise<unknown> {
    const journey = this.story;
    if (isItem(dropped, "threat")) {
      const situation = itemById(journey, "situation", rowId) ?? journey.system.openStep;
      return addDroppedThreat(situation ?? refuse("noSituation"), dropped);
    }
    return refuse("notForJourney");
  }

  #playActions(): Actions {
    const journey = this.story;
    return {
      startNewSituation: () => this.start({ name: this.newStepName }),
      showEnded: () => (this.#showsEnded = true),
      keepConsequence: ({ id, value }) => keepConsequence(journey, id, !!value),
      endJourney: async () => {
        await endJourney(journey);
        this.page = "story";
      },
      takeBackEnding: async () => {
        await takeBackEnding(journey);
        this.page = "scene";
      },
    };
  }

  protected override actions(): Actions {
    const journey = this.story;
    // A field names its own situation, since another GM can start the next while it is being typed in.
    const onSituation = bindActions(SITUATION_ACTIONS, ({ uuid }) =>
      journey.system.playedSteps.find((situation) => situation.uuid === uuid),
    );
    return mergeActions(super.actions(), survivorRowActions(), onSituation, this.#playActions());
  }
}
