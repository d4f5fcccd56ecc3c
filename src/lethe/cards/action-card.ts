import { type Actions, bindActions, mergeActions } from "../../foundry/applications/actions.ts";
import { type CardData, cardFields, type CardView } from "../../foundry/chat/card-model.ts";
import { partKey } from "../../foundry/data/changes.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { array, type Fields, string } from "../../foundry/data/fields.ts";
import { formatList, localize } from "../../foundry/i18n.ts";
import { renameFields } from "../../foundry/migrations/migrate-source.ts";
import type { Audience } from "../../rules/audience.ts";
import { LetheRoll } from "../lethe-roll.ts";
import { JOURNEYS } from "../models/journey.ts";
import { knownSurvivor } from "../models/known.ts";
import { actionResult, attemptText } from "../models/logs.ts";
import { requireSurvivor, survivorAt } from "../models/survivor.ts";
import { setActionAudience, writeLine } from "../operations/placing.ts";
import { canUndo, type PushResult } from "../rules/ledger.ts";
import type { ActionResult } from "../rules/log.ts";
import { facesOnThreats } from "../rules/placement.ts";
import { MAX_DICE, validFaces, validThreats } from "../rules/pool.ts";
import { showAction } from "../sheets/action-panel.ts";
import { SURVIVOR_ACTIONS } from "../sheets/survivor-actions.ts";
import { maySeeTrack, placedThreats, traitChoiceView, type TraitChoiceView } from "../views/placing-view.ts";
import { type ThreatView, threatView } from "../views/threat-view.ts";
import { LetheCard } from "./lethe-card.ts";

interface ActionData {
  survivorUuid: string;
  survivorName: string;
  attempt: string;
  threats: string[];
  /** The traits in use. */
  traitNames: string[];
}

interface ConfirmedActionView {
  threats: ThreatView[];
  /** That the action succeeds, and what a push cost. */
  summary: string;
  /** The line on what came of it. */
  outcome: string;
  traitChoice: TraitChoiceView | null;
  canUndo: boolean;
}

export interface ActionCardView extends CardView, Pick<ActionData, "attempt" | "traitNames" | "threats"> {
  id: string;
  /** Whether this user can give it the words that it was rolled without. */
  canAddWords: boolean;
  isPushed: boolean;
  faces: number[];
  /** At most one of these three is set. With none, the action is not on record, and the card shows only the roll. */
  placing: { threats: ThreatView[] } | null;
  confirmed: ConfirmedActionView | null;
  cancelled: { canResume: boolean } | null;
}

/** Stores what was rolled. The placement of the dice is read from the survivor, or from the log that they left. */
export class ActionCard extends LetheCard<ActionData> {
  static override MIGRATIONS = [renameFields({ survivor: "survivorUuid", name: "survivorName", traits: "traitNames" })];

  static override defineSchema(): Fields<ActionData & CardData> {
    return {
      ...cardFields(),
      survivorUuid: string(),
      survivorName: string(),
      attempt: string(),
      threats: array(string()),
      traitNames: array(string()),
    };
  }

  override get template(): string {
    return "lethe/action-card";
  }

  /**
   * While there are dice to place or a trait to choose, the card follows the whole survivor. The track
   * that this user knows can change when a situation ends.
   */
  override dependencies(): string[] {
    const id = idOf(this.parent);
    const survivor = survivorAt(this.survivorUuid);
    if (!survivor) return [partKey(this.survivorUuid, id)];
    const { pending, state } = knownSurvivor(survivor);
    if (state !== survivor.system.state) return [this.survivorUuid, JOURNEYS];
    const isWaiting = [...pending, ...state.owed].some((action) => action.id === id);
    return [isWaiting ? this.survivorUuid : partKey(this.survivorUuid, id)];
  }

  override view(): ActionCardView {
    const id = idOf(this.parent);
    const roll = this.parent.rolls.find((other) => other instanceof LetheRoll);
    const faces = validFaces(roll?.faces ?? []);
    const survivor = survivorAt(this.survivorUuid);
    const pending = survivor && knownSurvivor(survivor).pending.find((action) => action.id === id);
    const result = actionResult(this.survivorUuid, id);
    const canResume = game.user.isGM && !!survivor?.system.action(id)?.cancelled;
    const isPlayer = !!survivor?.isOwner && (this.parent.isAuthor || !game.user.isGM);
    return {
      headline: localize(roll ? "Placing.spoken" : "Placing.spokenBare", {
        name: this.survivorName,
        faces: formatList(faces.map(String)),
      }),
      id,
      attempt: this.attempt || attemptText(this.survivorUuid, id),
      canAddWords: !this.attempt && isPlayer && survivor.system.action(id)?.cancelled === false,
      traitNames: this.traitNames.slice(0, MAX_DICE),
      threats: validThreats(this.threats),
      faces,
      isPushed: !!roll?.pushed,
      placing: pending ? { threats: placedThreats(pending) } : null,
      confirmed: result?.status === "confirmed" ? confirmedView(this, faces, result) : null,
      cancelled: result?.status === "cancelled" ? { canResume } : null,
    };
  }

  override exportLines(): string[] {
    const { headline, attempt, traitNames, isPushed, threats, placing, confirmed, cancelled } = this.view();
    const fates = (confirmed ?? placing)?.threats.flatMap(({ text, face, fate, inPart }) => [
      localize(face ? "Placing.threatWithDie" : "Placing.threatWithoutDie", { threat: text, face, fate }),
      inPart,
    ]);
    return [
      attempt,
      formatList(isPushed ? [...traitNames, localize("Placing.pushed")] : traitNames),
      headline,
      ...(fates ?? threats),
      cancelled ? localize("Placing.cancelled") : (confirmed?.summary ?? ""),
      confirmed?.outcome ?? "",
    ];
  }

  override actions(): Actions {
    return mergeActions(
      bindActions(SURVIVOR_ACTIONS, () => survivorAt(this.survivorUuid)),
      {
        showAction: () => showAction(this.survivorUuid, idOf(this.parent)),
        writeAttempt: ({ value }) =>
          writeLine(requireSurvivor(survivorAt(this.survivorUuid)), idOf(this.parent), "attempt", value),
      },
    );
  }

  override async onAudienceChange(audience: Audience): Promise<void> {
    const survivor = survivorAt(this.survivorUuid);
    if (survivor) await setActionAudience(survivor, idOf(this.parent), audience);
  }
}

function costText({ traitName, filled, ...sum }: PushResult, showsTrack: boolean): string {
  const cost = localize(showsTrack ? (filled ? "Cost.filled" : "Cost.added") : "Cost.paid", sum);
  return traitName ? `${cost} ${localize("Forget.took", { trait: traitName })}` : cost;
}

function confirmedView(
  card: ActionCard,
  faces: readonly number[],
  { placement, inPart, outcome = "", push: recorded }: Extract<ActionResult, { status: "confirmed" }>,
): ConfirmedActionView {
  const survivor = survivorAt(card.survivorUuid);
  const action = survivor?.system.action(idOf(card.parent));
  const state = survivor && knownSurvivor(survivor).state;
  const push = state?.pushes.get(idOf(card.parent)) ?? recorded;
  const placedFaces = facesOnThreats(faces, placement);
  // A deleted survivor has no owners, so the track is then shown to the GMs and to whoever rolled.
  const showsTrack = survivor ? maySeeTrack(survivor) : card.parent.isOwner;
  return {
    threats: validThreats(card.threats).map((text, index) => threatView(text, placedFaces[index], inPart?.[index])),
    outcome,
    summary: push ? `${localize("Placing.done")} ${costText(push, showsTrack)}` : localize("Placing.done"),
    traitChoice: survivor && action && state?.owed.includes(action) ? traitChoiceView(survivor) : null,
    canUndo: game.user.isGM && !!survivor && !!action && canUndo(action, survivor.system.state),
  };
}
