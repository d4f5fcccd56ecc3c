import type { Actions } from "../../foundry/applications/actions.ts";
import type { DieView } from "../../foundry/applications/partials.ts";
import { cardFields, type CardData, type CardView } from "../../foundry/chat/card-model.ts";
import { documentAt, idOf, isActor, isItem } from "../../foundry/data/documents.ts";
import { array, boolean, schema, string, type Fields } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import type { Audience } from "../../rules/audience.ts";
import type { Delver } from "../models/delver.ts";
import { sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { correctAction, revealMessage } from "../operations/corrections.ts";
import { clearScars, setActionAudience } from "../operations/scars.ts";
import type { CountStatus } from "../rules/tally.ts";
import { faceSucceeds, type Mode } from "../rules/trial.ts";
import { isOpen } from "../rules/wounds.ts";
import { TrialRoll } from "../trial-roll.ts";
import { OubliettesCard } from "./oubliettes-card.ts";

interface TrialData {
  /** The delver's uuid. */
  delver: string;
  name: string;
  attempt: string;
  traits: { name: string; helps: boolean }[];
  edge: boolean;
  hindrance: boolean;
  /** The ids of the scars that were used. */
  scars: string[];
  /** The uuid of the scene that was open, and its run if it was dangerous. */
  scene: string;
  run: string;
}

export interface TrialCardView extends CardView, Pick<TrialData, "attempt" | "traits" | "edge" | "hindrance"> {
  verdict: string;
  isSuccess: boolean;
  mode: Mode;
  dice: DieView[];
  isFlipped: boolean;
  /** Why the roll did not count in its dangerous scene, if it did not. */
  uncounted: Exclude<CountStatus, "counted"> | null;
  canCount: boolean;
  shedScars: string[];
  /** Whether the roll would shed a scar if it were not hidden. */
  scarWaits: boolean;
  canReveal: boolean;
}

export class TrialCard extends OubliettesCard<TrialData> {
  static override defineSchema(): Fields<TrialData & CardData> {
    return {
      ...cardFields(),
      delver: string(),
      name: string(),
      attempt: string(),
      traits: array(schema({ name: string(), helps: boolean() })),
      edge: boolean(),
      hindrance: boolean(),
      scars: array(string()),
      scene: string(),
      run: string(),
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

  /** The dangerous scene that it was rolled in, unless that has been deleted or put back. */
  get dangerousScene(): StoryScene | undefined {
    const scene = this.run && documentAt(this.scene);
    return isItem(scene, "scene") && scene.system.run === this.run ? scene : undefined;
  }

  override dependencies(): string[] {
    return [this.delver, this.scene];
  }

  override view(): TrialCardView {
    const { roll, actor, dangerousScene: scene, name, attempt, traits, edge, hindrance } = this;
    const id = idOf(this.parent);
    const action = scene && sceneState(scene).actions.find((other) => other.id === id);
    const isSceneOpen = !!scene && !scene.system.ended;
    const unrecorded = isSceneOpen ? "outside" : "late";
    const countStatus = action?.countStatus ?? (scene && actor ? unrecorded : null);
    const isSuccess = action?.success ?? !!roll?.succeeded;
    const verdict = localize(isSuccess ? "Trial.success" : "Trial.failure");
    const scars = actor?.system.wounds.filter((wound) => this.scars.includes(idOf(wound))) ?? [];
    const wouldShed = isSuccess && (!this.scene || (isSceneOpen && countStatus === "counted"));
    return {
      headline: localize("Trial.spoken", { name, verdict }),
      verdict,
      attempt,
      traits,
      edge,
      hindrance,
      isSuccess,
      mode: roll?.mode ?? "plain",
      dice: roll?.faces.map((face) => ({ face, isMiss: !faceSucceeds(face) })) ?? [],
      isFlipped: !!action?.flipped,
      uncounted: countStatus === "counted" ? null : countStatus,
      canCount: game.user.isGM && isSceneOpen && !!action && countStatus !== "counted",
      shedScars: scars.filter(({ system }) => system.clearedBy === id).map((scar) => scar.name),
      scarWaits: wouldShed && this.parent.whisper.length > 0 && scars.some(({ system }) => isOpen(system)),
      canReveal: game.user.isGM,
    };
  }

  override actions(): Actions {
    const scene = this.dangerousScene;
    const id = idOf(this.parent);
    return {
      countAction: () => scene && correctAction(scene, id, "count"),
      revealAction: () => (scene ? correctAction(scene, id, "reveal") : revealMessage(id)),
    };
  }

  override async onAudienceChange(audience: Audience): Promise<void> {
    const { actor, dangerousScene } = this;
    const id = idOf(this.parent);
    if (!actor?.isOwner) return;
    if (dangerousScene) await setActionAudience(dangerousScene, actor, id, audience);
    else if (!this.scene && !audience.length && this.roll?.succeeded) await clearScars(actor, this.scars, id);
  }
}
