import { bindActions, type Actions } from "../../foundry/applications/actions.ts";
import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { idOf } from "../../foundry/data/documents.ts";
import { array, string, type Fields } from "../../foundry/data/fields.ts";
import { formatList, localize } from "../../foundry/i18n.ts";
import type { Audience } from "../../rules/audience.ts";
import { LetheRoll } from "../lethe-roll.ts";
import { survivorAt } from "../models/survivor.ts";
import { setActionAudience } from "../operations/placing.ts";
import { PLACING_ACTIONS } from "../sheets/placing-actions.ts";
import { confirmedActionView, placingView, type ConfirmedActionView, type PlacingView } from "../views/placing-view.ts";
import { LetheCard } from "./lethe-card.ts";

interface ActionData {
  /** The survivor's uuid. */
  survivor: string;
  name: string;
  attempt: string;
  threats: string[];
  /** The names of the traits in use. */
  traits: string[];
}

export interface ActionCardView extends CardView, Pick<ActionData, "attempt" | "traits" | "threats"> {
  isPushed: boolean;
  faces: number[];
  /** At most one of these three is set. With none, the survivor has been deleted, and the card shows only the roll. */
  placing: PlacingView | null;
  confirmed: ConfirmedActionView | null;
  cancelled: { id: string; canResume: boolean } | null;
}

/** Stores what was rolled. The placement of the dice is read from the survivor's ledger. */
export class ActionCard extends LetheCard<ActionData> {
  static override defineSchema(): Fields<ActionData & CardData> {
    return {
      ...cardFields(),
      survivor: string(),
      name: string(),
      attempt: string(),
      threats: array(string()),
      traits: array(string()),
    };
  }

  override get template(): string {
    return "lethe/action-card";
  }

  override dependencies(): string[] {
    return [this.survivor];
  }

  override view(): ActionCardView {
    const { name, attempt, threats, traits } = this;
    const roll = this.parent.rolls.find((other) => other instanceof LetheRoll);
    const faces = roll?.faces ?? [];
    const survivor = survivorAt(this.survivor);
    const entry = survivor?.system.entry(idOf(this.parent));
    return {
      headline: localize(roll ? "Placing.spoken" : "Placing.spokenBare", {
        name,
        faces: formatList(faces.map(String)),
      }),
      attempt,
      traits,
      threats,
      faces,
      isPushed: !!roll?.pushed,
      placing: entry && survivor?.system.pending.includes(entry) ? placingView(survivor, entry) : null,
      confirmed: survivor && entry?.order && !entry.cancelled ? confirmedActionView(survivor, entry) : null,
      cancelled: entry?.cancelled ? { id: entry.id, canResume: game.user.isGM } : null,
    };
  }

  override actions(): Actions {
    return bindActions(PLACING_ACTIONS, () => survivorAt(this.survivor));
  }

  override async onAudienceChange(audience: Audience): Promise<void> {
    const survivor = survivorAt(this.survivor);
    if (survivor) await setActionAudience(survivor, idOf(this.parent), audience);
  }
}
