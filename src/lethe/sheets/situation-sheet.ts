import { bindActions, mergeActions, type Actions } from "../../foundry/applications/actions.ts";
import { windowOptions } from "../../foundry/applications/live-application.ts";
import { StepSheet, type StepSheetView } from "../../story/sheets/step-sheet.ts";
import type { Situation } from "../models/situation.ts";
import { readyThreatsView, type ReadyThreatsView } from "../views/ready-threats-view.ts";
import { SITUATION_ACTIONS } from "./situation-actions.ts";

interface SituationPreparationView {
  isPlayed: boolean;
  summary: string;
  threats: ReadyThreatsView;
}

export type SituationSheetView = StepSheetView<SituationPreparationView>;

export class SituationSheet extends StepSheet<SituationPreparationView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 560, height: 640 });

  protected override readonly template = "lethe/situation";

  protected override get step(): Situation {
    // The sheet is registered for this type only.
    return this.item as Situation;
  }

  protected override preparationView(editable: boolean): SituationPreparationView {
    const { status, summary } = this.step.system;
    return { isPlayed: status !== "prepared", summary, threats: readyThreatsView(this.step, editable) };
  }

  protected override actions(): Actions {
    return mergeActions(
      super.actions(),
      bindActions(SITUATION_ACTIONS, () => this.step),
    );
  }
}
