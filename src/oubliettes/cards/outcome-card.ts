import { show } from "../../foundry/open.ts";
import { cardFields, CardModel, documentAt, type CardData, type CardView } from "../../foundry/card.ts";
import type { Controls } from "../../foundry/controls.ts";
import { number, text, type Fields } from "../../foundry/fields.ts";
import { isItem } from "../../foundry/model.ts";
import { t } from "../../foundry/words.ts";
import { delverById } from "../models/campaign.ts";
import { isLatest, playOf } from "../models/play.ts";
import type { StoryScene } from "../models/scene.ts";
import { volunteer } from "../operations/wounds.ts";
import { sceneResult } from "../rules/outcome.ts";
import { tollView } from "../sheets/toll-view.ts";

export interface OutcomeData {
  /** The scene's uuid, and which of its endings this is. */
  scene: string;
  ending: string;
  name: string;
  /** 0 if the scene had no outcome. */
  players: number;
  successes: number;
}

/** Announces how a scene ended, and takes volunteers for its wounds. */
export class OutcomeCard extends CardModel<OutcomeData> {
  static override defineSchema(): Fields<OutcomeData & CardData> {
    return { ...cardFields(), scene: text(), ending: text(), name: text(), players: number(), successes: number() };
  }

  override get template(): string {
    return "oubliettes/outcome-card";
  }

  get source(): StoryScene | undefined {
    const scene = documentAt(this.scene);
    return isItem(scene, "scene") ? scene : undefined;
  }

  override subjects(): string[] {
    const party = this.source?.system.frozen.party.map(({ id }) => `Actor.${id}`) ?? [];
    return [this.scene, this.source?.parent?.uuid ?? "", ...party];
  }

  override view(): CardView {
    const { source, name } = this;
    const scene = source?.system.ending === this.ending ? source : undefined;
    // Of two GMs ending a scene at once, one's card may stand and the other's count. The count is what holds.
    const play = scene && playOf(scene);
    const players = play?.result ? play.party.length : this.players;
    const successes = play?.result?.successes ?? this.successes;
    const result = players ? sceneResult(players, successes) : null;
    const verdict = t(result ? `Outcome.${result.outcome}.name` : "Scene.over");
    const toll = scene && isLatest(scene) && tollView(scene);
    const headline = t("Scene.spoken", { name, kind: verdict });
    return { headline, name, verdict, result, players, successes, toll, reopened: !!source && !scene };
  }

  override controls(): Controls {
    return {
      volunteer: ({ id }) => {
        const delver = delverById(id);
        return this.source && delver && volunteer(this.source, delver);
      },
      chooseWound: ({ id }) => show(delverById(id)),
    };
  }
}
