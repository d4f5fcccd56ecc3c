import type { Actions } from "../../foundry/applications/actions.ts";
import { type CardData, cardFields, type CardView } from "../../foundry/chat/card-model.ts";
import { actorAt, idOf, isMessage, unsortedActorsOf } from "../../foundry/data/documents.ts";
import { boolean, type Fields, string } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { answerTo, callsKey, openCall } from "../models/calls.ts";
import type { Delver } from "../models/delver.ts";
import { withdrawCall } from "../operations/calls.ts";
import { callStatus } from "../views/call-view.ts";
import { OubliettesCard } from "./oubliettes-card.ts";

interface CallData {
  /** The uuids of the delver and the latest scene. */
  delver: string;
  scene: string;
  /** See `runForCalls`. */
  run: string;
  name: string;
  attempt: string;
  /** False once the GM has called for a trial. */
  awaitsGM: boolean;
  /** The trait that the GM has named for that trial, if any. */
  traitId: string;
}

export interface CallCardView extends CardView {
  id: string;
  attempt: string;
  /** Whether a GM posted it, as they did before 0.3.0. */
  isFromGM: boolean;
  /** Whether its answer's card has taken over its words. */
  isRepeated: boolean;
  /** Null unless the call is open. */
  open: { status: string; canWithdraw: boolean } | null;
}

/** A player says what their delver does, and waits for the GM's answer. */
export class CallCard extends OubliettesCard<CallData> {
  static override defineSchema(): Fields<CallData & CardData> {
    return {
      ...cardFields(),
      delver: string(),
      scene: string(),
      run: string(),
      name: string(),
      attempt: string(),
      awaitsGM: boolean(),
      traitId: string(),
    };
  }

  override get template(): string {
    return "oubliettes/call-card";
  }

  override get indexKey(): string {
    return callsKey(this.delver);
  }

  get actor(): Delver | undefined {
    return actorAt(this.delver, "delver");
  }

  override dependencies(): string[] {
    const isOpen = this.actor && openCall(this.actor) === this.parent;
    // Until a scene has been played, there is none whose end would close the call.
    const campaigns = isOpen ? unsortedActorsOf("campaign").map(({ uuid }) => uuid) : [];
    return [this.scene, this.indexKey, ...(isOpen ? [this.delver, ...campaigns] : [])];
  }

  override view(): CallCardView {
    const { actor, name, attempt } = this;
    const call: unknown = this.parent;
    const answer = isMessage(call, "call") && answerTo(call);
    const isOpen = actor && isMessage(call, "call") && openCall(actor) === call;
    return {
      id: idOf(this.parent),
      headline: localize(this.awaitsGM ? "Call.said" : "Call.spoken", { name, attempt }),
      attempt,
      isFromGM: !this.parent.speaker.actor,
      isRepeated: !!answer && answer.isContentVisible && !!answer.system.attempt,
      open: isOpen ? { status: callStatus(actor, call), canWithdraw: call.isOwner } : null,
    };
  }

  override get wordsToKeep(): string {
    return this.attempt;
  }

  override exportLines(): string[] {
    return [this.view().headline, this.awaitsGM ? "" : this.attempt];
  }

  override actions(): Actions {
    return { withdrawCall: () => this.actor && withdrawCall(this.actor) };
  }
}
