import { bindActions, type Actions, type ActionsOn } from "../../foundry/applications/actions.ts";
import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { documentAt, isActor } from "../../foundry/data/documents.ts";
import { string, type Fields } from "../../foundry/data/fields.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import { localize } from "../../foundry/i18n.ts";
import { callsKey, openCall } from "../models/calls.ts";
import type { Delver } from "../models/delver.ts";
import { toggleHindrance } from "../models/prepared-trial.ts";
import { withdrawCall } from "../operations/calls.ts";
import { rollPrepared } from "../operations/trials.ts";
import { rollButtonsView, type RollButtonsView } from "../views/delver-view.ts";
import { OubliettesCard } from "./oubliettes-card.ts";

interface CallData {
  /** The uuids of the delver and the scene, and that scene's run. */
  delver: string;
  scene: string;
  run: string;
  name: string;
  attempt: string;
}

export interface CallCardView extends CardView {
  attempt: string;
  /** Null unless the call is open, and this user can answer it. */
  rollButtons: RollButtonsView | null;
  canWithdraw: boolean;
}

/** The GM calls on a delver for a trial. */
export class CallCard extends OubliettesCard<CallData> {
  static override defineSchema(): Fields<CallData & CardData> {
    return { ...cardFields(), delver: string(), scene: string(), run: string(), name: string(), attempt: string() };
  }

  override get template(): string {
    return "oubliettes/call-card";
  }

  override get indexKey(): string {
    return callsKey(this.delver);
  }

  /** The delver, while this call on them is open. */
  get calledDelver(): Delver | undefined {
    const actor = documentAt(this.delver);
    return isActor(actor, "delver") && openCall(actor) === this.parent ? actor : undefined;
  }

  override dependencies(): string[] {
    return [this.delver, this.scene, this.indexKey];
  }

  override view(): CallCardView {
    const { calledDelver: delver, name, attempt } = this;
    return {
      headline: localize("Call.spoken", { name }),
      attempt,
      rollButtons: delver && canPlay(delver) ? rollButtonsView(delver) : null,
      canWithdraw: !!delver && game.user.isGM,
    };
  }

  override exportLines(): string[] {
    return [this.view().headline, this.attempt];
  }

  override actions(): Actions {
    const actions: ActionsOn<Delver> = {
      rollFor: (delver, { value }) => rollPrepared(delver, value),
      toggleHindranceFor: toggleHindrance,
      withdrawCall,
    };
    return bindActions(actions, () => this.calledDelver);
  }
}
