import { cardFields, CardModel, documentAt, type CardData, type CardView } from "../../foundry/card.ts";
import type { Controls } from "../../foundry/controls.ts";
import { flag, group, list, text, type Fields } from "../../foundry/fields.ts";
import { idOf, isActor, isItem } from "../../foundry/model.ts";
import { t } from "../../foundry/words.ts";
import type { Audience } from "../../rules/audience.ts";
import type { Delver } from "../models/delver.ts";
import { playOf } from "../models/play.ts";
import type { StoryScene } from "../models/scene.ts";
import { correctAction } from "../operations/corrections.ts";
import { clearScars, followAudience } from "../operations/scars.ts";
import { faceSucceeds } from "../rules/trial.ts";
import { TrialRoll } from "../trial-roll.ts";

export interface TrialData {
  /** The delver's uuid. */
  delver: string;
  name: string;
  attempt: string;
  traits: { name: string; helps: boolean }[];
  edge: boolean;
  hindrance: boolean;
  /** Ids of the scars in use. */
  scars: string[];
  /** The uuid of the scene that was open, and its run if it was dangerous. */
  scene: string;
  run: string;
}

export class TrialCard extends CardModel<TrialData> {
  static override defineSchema(): Fields<TrialData & CardData> {
    return {
      ...cardFields(),
      delver: text(),
      name: text(),
      attempt: text(),
      traits: list(group({ name: text(), helps: flag() })),
      edge: flag(),
      hindrance: flag(),
      scars: list(text()),
      scene: text(),
      run: text(),
    };
  }

  override get template(): string {
    return "oubliettes/trial-card";
  }

  get roll(): TrialRoll | undefined {
    return this.parent.rolls.find((roll) => roll instanceof TrialRoll);
  }

  get actor(): Delver | undefined {
    const actor = documentAt(this.delver);
    return isActor(actor, "delver") ? actor : undefined;
  }

  /** The dangerous scene that it was rolled in, if that still stands. */
  get countedIn(): StoryScene | undefined {
    const scene = this.run && documentAt(this.scene);
    return isItem(scene, "scene") && scene.system.run === this.run ? scene : undefined;
  }

  override subjects(): string[] {
    return [this.delver, this.scene];
  }

  override view(): CardView {
    const { roll, actor, countedIn: scene, name, attempt, traits, edge, hindrance } = this;
    const id = idOf(this.parent);
    const action = scene && playOf(scene).actions.find((other) => other.id === id);
    const isOpen = !!scene && !scene.system.ended;
    const unrecorded = scene?.system.ended ? "late" : "outside";
    const standing = action?.standing ?? (scene && actor ? unrecorded : "");
    const success = action?.success ?? !!roll?.succeeded;
    const verdict = t(success ? "Trial.success" : "Trial.failure");
    const scars = actor?.system.wounds.filter((wound) => this.scars.includes(idOf(wound))) ?? [];
    const mayClear =
      success && this.parent.whisper.length > 0 && (this.scene ? isOpen && standing === "counted" : true);
    return {
      headline: t("Trial.spoken", { name, verdict }),
      verdict,
      attempt,
      traits,
      edge,
      hindrance,
      success,
      standing,
      mode: roll?.mode ?? "plain",
      dice: roll?.faces.map((face) => ({ face, miss: !faceSucceeds(face) })),
      flipped: action?.flipped,
      cleared: scars.filter(({ system }) => system.clearedBy === id).map((scar) => scar.name),
      scarWaits: mayClear && scars.some(({ system }) => !system.clearedBy && !system.healed),
      isGM: game.user.isGM,
      canCount: game.user.isGM && isOpen && !!action && standing !== "counted",
    };
  }

  override controls(): Controls {
    const scene = this.countedIn;
    const id = idOf(this.parent);
    return {
      count: () => scene && correctAction(scene, id, "count"),
      reveal: () => (scene ? correctAction(scene, id, "reveal") : this.parent.update({ whisper: [], blind: false })),
    };
  }

  override async onAudience(audience: Audience): Promise<void> {
    const { actor, countedIn } = this;
    const id = idOf(this.parent);
    if (!actor?.isOwner) return;
    if (countedIn) await followAudience(countedIn, actor, id, audience);
    else if (!this.scene && !audience.length && this.roll?.succeeded) await clearScars(actor, this.scars, id);
  }
}
