import { type Actions, type ActionsOn, bindActions, mergeActions } from "../../foundry/applications/actions.ts";
import { windowOptions } from "../../foundry/applications/live-application.ts";
import { type ActorOrItem, isItem, itemById } from "../../foundry/data/documents.ts";
import { localize } from "../../foundry/i18n.ts";
import { refuse } from "../../rules/refusal.ts";
import { StorySheet, type StorySheetView } from "../../story/sheets/story-sheet.ts";
import type { SeatDetails, StepDetails } from "../../story/views/list-views.ts";
import type { Journey } from "../models/journey.ts";
import type { Situation } from "../models/situation.ts";
import { type Survivor, survivorAt } from "../models/survivor.ts";
import { undoTaking } from "../operations/corrections.ts";
import { endJourney, takeBackEnding } from "../operations/endings.ts";
import { takeTrait } from "../operations/forgetting.ts";
import { addDroppedThreat } from "../operations/planning.ts";
import { keepConsequence } from "../operations/situations.ts";
import { listThreats } from "../rules/threats.ts";
import { situationPageView, type SituationPageView, type Unfolded } from "../views/situation-page-view.ts";
import { survivorView } from "../views/survivor-view.ts";
import { openAction } from "./action-panel.ts";
import { SITUATION_ACTIONS } from "./situation-actions.ts";
import { SURVIVOR_ACTIONS } from "./survivor-actions.ts";

interface JourneyView {
  hasBegun: boolean;
  hasEnded: boolean;
  /** Once play has begun, the GM needs the room, and has the note on the Plan page. */
  showsContentNote: boolean;
  situationPage: SituationPageView | null;
}

export type JourneySheetView = StorySheetView<JourneyView>;

export class JourneySheet extends StorySheet<JourneyView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 800, height: 700 });

  protected override readonly template = "lethe/journey";

  readonly #unfolded: Unfolded = { rows: new Set(), endedConsequences: false };

  protected override get story(): Journey {
    // The sheet is registered for this type only.
    return this.actor as Journey;
  }

  protected override get headings(): { firstPage: string; pacing: string } {
    const { latestStep, hasEnded } = this.story.system;
    const pacing = latestStep && !hasEnded ? localize("Situation.numbered", { number: latestStep.system.number }) : "";
    return { firstPage: localize("Situation.page"), pacing };
  }

  protected override ownView(): JourneyView {
    const { contentNote, latestStep, hasEnded } = this.story.system;
    return {
      hasBegun: !!latestStep,
      hasEnded,
      showsContentNote: !!contentNote && !(game.user.isGM && latestStep),
      situationPage: this.page === "scene" ? situationPageView(this.story, this.newStepName, this.#unfolded) : null,
    };
  }

  protected override seatDetails(survivor: Survivor): SeatDetails {
    const { traits, isLost } = survivorView(survivor);
    const lines = traits.map(({ id, name, memory, isForgotten }) => ({
      id,
      heading: name,
      isStruck: isForgotten,
      text: isForgotten ? "" : memory,
    }));
    return { tag: isLost ? localize("Survivor.lost") : "", lines };
  }

  protected override stepDetails({ system }: Situation): StepDetails {
    const count = listThreats(system.threats).length;
    return { tag: count ? localize("Situation.threatCount", { count }) : "" };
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
      showEnded: () => (this.#unfolded.endedConsequences = true),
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

  #rowActions(): Actions {
    const { rows } = this.#unfolded;
    const onSurvivor: ActionsOn<Survivor> = {
      beginAction: (survivor) => openAction(survivor),
      toggleRow: ({ uuid }, { value }) => (value ? rows.add(uuid) : rows.delete(uuid)),
      takeTrait: (survivor, { id }) => takeTrait(survivor, id),
      undoTaking: (survivor, { id }) => undoTaking(survivor, id),
    };
    return bindActions({ ...SURVIVOR_ACTIONS, ...onSurvivor }, ({ uuid }) => survivorAt(uuid));
  }

  protected override actions(): Actions {
    const journey = this.story;
    // A field names its own situation, since another GM can start the next while it is being typed in.
    const onSituation = bindActions(SITUATION_ACTIONS, ({ uuid }) =>
      journey.system.playedSteps.find((situation) => situation.uuid === uuid),
    );
    return mergeActions(super.actions(), this.#rowActions(), onSituation, this.#playActions());
  }
}
