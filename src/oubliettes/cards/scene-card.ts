import { cardFields, CardModel, type CardData, type CardView } from "../../foundry/card.ts";
import type { Controls } from "../../foundry/controls.ts";
import { flag, number, text, type Fields } from "../../foundry/fields.ts";
import { t } from "../../foundry/words.ts";
import { thresholds } from "../rules/outcome.ts";
import { openTracker } from "../sheets/open-tracker.ts";

export interface SceneCardData {
  name: string;
  number: number;
  framing: string;
  dangerous: boolean;
  /** Whether it began as a casual scene. */
  turned: boolean;
  players: number;
  allowance: number;
}

/** Announces that a scene has opened, or turned dangerous. */
export class SceneCard extends CardModel<SceneCardData> {
  static override defineSchema(): Fields<SceneCardData & CardData> {
    return {
      ...cardFields(),
      name: text(),
      number: number(),
      framing: text(),
      dangerous: flag(),
      turned: flag(),
      players: number(),
      allowance: number(),
    };
  }

  override get template(): string {
    return "oubliettes/scene-card";
  }

  override view(): CardView {
    const { name, number, framing, dangerous, turned, players, allowance } = this;
    const kind = t(turned ? "Scene.turned" : dangerous ? "Scene.dangerous" : "Scene.casual");
    const needed = dangerous && players ? thresholds(players) : null;
    return { headline: t("Scene.spoken", { name, kind }), name, number, framing, dangerous, kind, needed, allowance };
  }

  override controls(): Controls {
    return { tracker: openTracker };
  }
}
