import { cardFields, CardModel, type CardData, type CardView } from "../../foundry/card.ts";
import type { Controls } from "../../foundry/controls.ts";
import { list, text, type Fields } from "../../foundry/fields.ts";
import { idOf } from "../../foundry/model.ts";
import { listed, t } from "../../foundry/words.ts";
import type { Audience } from "../../rules/audience.ts";
import { LetheRoll } from "../lethe-roll.ts";
import { survivorAt } from "../models/survivor.ts";
import { placingControls } from "../sheets/placing-controls.ts";
import { placingView, recordView } from "../sheets/placing-view.ts";

export interface ActionData {
  /** The survivor's uuid. */
  survivor: string;
  name: string;
  attempt: string;
  threats: string[];
  /** The names of the traits in use. */
  traits: string[];
}

/** What was rolled. Where the dice lie is read from the survivor's ledger. */
export class ActionCard extends CardModel<ActionData> {
  static override defineSchema(): Fields<ActionData & CardData> {
    return {
      ...cardFields(),
      survivor: text(),
      name: text(),
      attempt: text(),
      threats: list(text()),
      traits: list(text()),
    };
  }

  override get template(): string {
    return "lethe/action-card";
  }

  override subjects(): string[] {
    return [this.survivor];
  }

  override view(): CardView {
    const { name, attempt, threats, traits } = this;
    const roll = this.parent.rolls.find((other) => other instanceof LetheRoll);
    const faces = roll?.faces ?? [];
    const headline = t(roll ? "Placing.spoken" : "Placing.spokenBare", { name, faces: listed(faces.map(String)) });
    const rolled = { headline, attempt, traits, pushed: roll?.pushed };
    const survivor = survivorAt(this.survivor);
    const entry = survivor?.system.entry(idOf(this.parent));
    if (survivor && entry && !entry.cancelled) {
      if (survivor.system.pending.includes(entry)) return { ...rolled, placing: placingView(survivor, entry) };
      if (entry.order) return { ...rolled, record: recordView(survivor, entry) };
    }
    const cancelled = entry?.cancelled && { id: entry.id, canResume: game.user.isGM };
    return { ...rolled, faces, threats, cancelled };
  }

  override controls(): Controls {
    const survivor = survivorAt(this.survivor);
    return survivor ? placingControls(survivor) : {};
  }

  override async onAudience(audience: Audience): Promise<void> {
    const survivor = survivorAt(this.survivor);
    const id = idOf(this.parent);
    if (survivor?.isOwner && survivor.system.entry(id)) {
      await survivor.system.save({ ledger: { [id]: { audience: [...audience] } } });
    }
  }
}
