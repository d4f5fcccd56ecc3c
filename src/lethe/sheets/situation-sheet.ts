import { bindActions, mergeActions, type Actions } from "../../foundry/applications/actions.ts";
import { BaseItemSheet } from "../../foundry/applications/base-item-sheet.ts";
import { headerView, type HeaderView } from "../../foundry/applications/header.ts";
import { singlePart, windowOptions } from "../../foundry/applications/live-application.ts";
import { richTextAt, type RichText } from "../../foundry/rich-text/rich-text.ts";
import { peopleActions } from "../../story/sheets/people-actions.ts";
import { peopleView, type PeopleView } from "../../story/views/people-view.ts";
import type { Situation } from "../models/situation.ts";
import { readyThreatsView, type ReadyThreatsView } from "../views/ready-threats-view.ts";
import { SITUATION_ACTIONS } from "./situation-actions.ts";

interface SituationPreparationView {
  isPlayed: boolean;
  summary: string;
  threats: ReadyThreatsView;
  notes: RichText;
  people: PeopleView;
}

export interface SituationSheetView {
  /** Null if the situation is secret from this user. */
  situation: {
    header: HeaderView;
    editable: boolean;
    framing: RichText;
    forGM: SituationPreparationView | null;
  } | null;
}

const preparationOf = (situation: Situation, editable: boolean): SituationPreparationView => ({
  isPlayed: situation.system.status !== "prepared",
  summary: situation.system.summary,
  threats: readyThreatsView(situation, editable),
  notes: richTextAt(situation, "system.notes", { showSecrets: true }),
  people: peopleView(situation, editable),
});

/** Worlds store this class's name. */
export class SituationSheet extends BaseItemSheet<SituationSheetView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 560, height: 640 });

  static override PARTS = singlePart("lethe/situation");

  get #situation(): Situation {
    // The sheet is registered for this type only.
    return this.item as Situation;
  }

  protected override view(): SituationSheetView {
    const situation = this.#situation;
    if (situation.system.isSecret) return { situation: null };
    // A player may own the journey, and so its situations. What the GM has written is still not theirs.
    const { isGM } = game.user;
    const editable = this.isEditable && isGM;
    const framing = richTextAt(situation, "system.description", { showSecrets: isGM });
    const forGM = isGM ? preparationOf(situation, editable) : null;
    return { situation: { header: headerView(situation, editable), editable, framing, forGM } };
  }

  protected override actions(): Actions {
    const situation = this.#situation;
    return mergeActions(
      super.actions(),
      peopleActions("lethe", [situation]),
      bindActions(SITUATION_ACTIONS, () => situation),
    );
  }
}
