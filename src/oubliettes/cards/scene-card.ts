import type { Actions } from "../../foundry/applications/actions.ts";
import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { boolean, number, string, type Fields } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import { thresholds, type Outcome } from "../rules/outcome.ts";
import { openTracker } from "../sheets/open-tracker.ts";
import { OubliettesCard } from "./oubliettes-card.ts";

interface SceneCardData {
  name: string;
  number: number;
  framing: string;
  dangerous: boolean;
  /** Whether it began as a casual scene. */
  turned: boolean;
  players: number;
  allowance: number;
}

export interface SceneCardView extends CardView {
  name: string;
  number: number;
  framing: string;
  isDangerous: boolean;
  kind: string;
  /** The successes that each outcome needs. It is null for a casual or empty scene. */
  needed: Record<Outcome, number> | null;
  allowance: number;
}

/** Announces that a scene has opened, or turned dangerous. */
export class SceneCard extends OubliettesCard<SceneCardData> {
  static override defineSchema(): Fields<SceneCardData & CardData> {
    return {
      ...cardFields(),
      name: string(),
      number: number(),
      framing: string(),
      dangerous: boolean(),
      turned: boolean(),
      players: number(),
      allowance: number(),
    };
  }

  override get template(): string {
    return "oubliettes/scene-card";
  }

  override view(): SceneCardView {
    const { name, framing, dangerous: isDangerous, turned, players, allowance } = this;
    const kind = localize(turned ? "Scene.turned" : isDangerous ? "Scene.dangerous" : "Scene.casual");
    const needed = isDangerous && players ? thresholds(players) : null;
    const headline = localize("Scene.spoken", { name, kind });
    return { headline, name, number: this.number, framing, isDangerous, kind, needed, allowance };
  }

  override actions(): Actions {
    return { openTracker };
  }
}
