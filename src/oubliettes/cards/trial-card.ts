import type { Actions } from "../../foundry/applications/actions.ts";
import type { DieView } from "../../foundry/applications/partials.ts";
import { type CardData, cardFields, type CardView } from "../../foundry/chat/card-model.ts";
import { partKey } from "../../foundry/data/changes.ts";
import { actorAt, idOf, isMessage, itemAt } from "../../foundry/data/documents.ts";
import { array, boolean, type Fields, schema, string, union } from "../../foundry/data/fields.ts";
import { localize } from "../../foundry/i18n.ts";
import type { Audience } from "../../rules/audience.ts";
import { callsKey } from "../models/calls.ts";
import type { Delver } from "../models/delver.ts";
import { usedTraitFields } from "../models/fields.ts";
import { sceneState } from "../models/scene-state.ts";
import type { StoryScene } from "../models/scene.ts";
import { openWounds, shedBy } from "../models/traits.ts";
import { isWorldDelver } from "../models/world.ts";
import { fieldToReword, rewordAction } from "../operations/actions.ts";
import { revealMessage, setActionAudience, setAttemptConcealed, shedRevealedScars } from "../operations/audience.ts";
import { correctAction } from "../operations/corrections.ts";
import type { CountStatus, Ruling, UsedTrait } from "../rules/tally.ts";
import { faceSucceeds } from "../rules/trial.ts";
import { TrialRoll } from "../trial-roll.ts";
import { OubliettesCard } from "./oubliettes-card.ts";

/** What a trial's card reads from its scene and its delver. */
interface TrialFacts {
  isFlipped: boolean;
  uncounted: Exclude<CountStatus, "counted"> | "";
  /** By name. */
  shedScars: string[];
}

interface TrialData {
  /** The delver's uuid. */
  delver: string;
  name: string;
  attempt: string;
  traits: UsedTrait[];
  /** How the GM settled it, if no dice were rolled. */
  ruling: Ruling | "";
  edge: boolean;
  hindrance: boolean;
  /** The name of the scene's hindrance, if it had one. */
  sceneHindrance: string;
  /** The id of the GM's call that it answers, if any. */
  callId: string;
  /** The ids of the scars that were used. */
  scars: string[];
  /** The uuid of the scene that was open, and its run if it was dangerous. */
  scene: string;
  run: string;
  /** Shown in place of what can no longer be read, after a deletion. */
  kept: TrialFacts;
}

export interface TrialCardView extends CardView, Pick<TrialData, "attempt" | "traits" | "edge"> {
  /** Blank if the roll was not hindered. */
  hindrance: string;
  verdict: string;
  isSuccess: boolean;
  /** How it was rolled, or that it was not. */
  how: string;
  /** Whether this user can add or change its words. */
  canReword: boolean;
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

/** Says why a roll has no record in its dangerous scene. It is null while the record may still be on its way. */
function unrecordedStatus(scene: StoryScene, delver: Delver): "late" | "outside" | null {
  if (!isWorldDelver(delver)) return "outside";
  return scene.system.status === "ended" ? "late" : null;
}

export class TrialCard extends OubliettesCard<TrialData> {
  static override defineSchema(): Fields<TrialData & CardData> {
    return {
      ...cardFields(),
      delver: string(),
      name: string(),
      attempt: string(),
      traits: array(schema(usedTraitFields())),
      ruling: union(""),
      edge: boolean(),
      hindrance: boolean(),
      sceneHindrance: string(),
      callId: string(),
      scars: array(string()),
      scene: string(),
      run: string(),
      kept: schema<TrialFacts>({ isFlipped: boolean(), uncounted: union(""), shedScars: array(string()) }),
    };
  }

  override get template(): string {
    return "oubliettes/trial-card";
  }

  get #message(): ChatMessage.OfType<"trial"> | undefined {
    const message: unknown = this.parent;
    return isMessage(message, "trial") ? message : undefined;
  }

  get roll(): TrialRoll | undefined {
    return this.parent.rolls.find((roll) => roll instanceof TrialRoll);
  }

  /** Before any correction. */
  get hasSucceeded(): boolean {
    return this.roll?.succeeded ?? this.ruling === "success";
  }

  get actor(): Delver | undefined {
    return actorAt(this.delver, "delver");
  }

  /** The dangerous scene that it was rolled in, unless that has been deleted or put back. */
  get dangerousScene(): StoryScene | undefined {
    const scene = itemAt(this.scene, "scene");
    return this.run && scene?.system.run === this.run ? scene : undefined;
  }

  override get indexKey(): string {
    return this.callId && callsKey(this.delver);
  }

  override get wordsToKeep(): string {
    const isTold = (): boolean => !!this.scene && !this.view().uncounted;
    return this.attempt && !isTold() ? this.attempt : "";
  }

  /** A scar can be shed or healed in any later scene. */
  override dependencies(): string[] {
    const scene = itemAt(this.scene, "scene");
    const run = scene?.system.run ?? this.run;
    const campaign = scene?.parent?.uuid ?? "";
    return [this.scars.length ? this.delver : partKey(this.delver, run), this.scene, partKey(campaign, run)];
  }

  override view(): TrialCardView {
    const { roll, actor, dangerousScene: scene, name, attempt, traits, edge, kept } = this;
    const id = idOf(this.parent);
    const action = scene && sceneState(scene).actions.find((other) => other.id === id);
    const isSceneOpen = scene?.system.status === "open";
    const countStatus =
      action?.countStatus ?? (kept.uncounted || (scene && actor ? unrecordedStatus(scene, actor) : null));
    const isFlipped = action?.flipped ?? kept.isFlipped;
    const isSuccess = action?.success ?? this.hasSucceeded !== isFlipped;
    const verdict = localize(
      isSuccess ? "Trial.success" : this.ruling === "pass" ? "Action.autoPass" : "Trial.failure",
    );
    const scars = actor?.system.wounds.filter((wound) => this.scars.includes(idOf(wound))) ?? [];
    const wouldShed = isSuccess && (!this.scene || !!action?.afterEnd || (isSceneOpen && countStatus === "counted"));
    return {
      headline: localize("Trial.spoken", { name, verdict }),
      verdict,
      attempt,
      traits,
      edge,
      hindrance: this.hindrance ? this.sceneHindrance || localize("Trial.hindrance") : "",
      isSuccess,
      how: roll ? localize(`Mode.${roll.mode}`) : localize("Trial.ruled"),
      canReword: !!roll && this.parent.isAuthor && !!this.#message && !!fieldToReword(this.#message),
      dice: roll?.faces.map((face) => ({ face, isMiss: !faceSucceeds(face) })) ?? [],
      isFlipped,
      uncounted: countStatus === "counted" ? null : countStatus,
      canCount: game.user.isGM && isSceneOpen && !!action && countStatus !== "counted",
      shedScars: scars.length
        ? scars.filter((scar) => actor && shedBy(actor, scar) === id).map((scar) => scar.name)
        : kept.shedScars,
      scarWaits:
        wouldShed &&
        this.parent.whisper.length > 0 &&
        !!actor &&
        openWounds(actor).some((wound) => scars.includes(wound)),
      canReveal: game.user.isGM,
    };
  }

  factsToKeep(): TrialFacts {
    const { isFlipped, uncounted, shedScars } = this.view();
    return { isFlipped, uncounted: uncounted ?? "", shedScars };
  }

  override actions(): Actions {
    const { dangerousScene: scene } = this;
    const id = idOf(this.parent);
    return {
      rewordAction: ({ value }) => this.#message && rewordAction(this.#message, value),
      countAction: () => scene && correctAction(scene, id, "count"),
      revealAction: () => (scene?.system.status === "open" ? correctAction(scene, id, "reveal") : revealMessage(id)),
    };
  }

  override exportLines(): string[] {
    const {
      headline,
      attempt,
      traits,
      edge,
      hindrance,
      how,
      dice,
      isFlipped,
      uncounted,
      shedScars: shed,
    } = this.view();
    const used = [
      ...traits.map(({ name }) => name),
      ...(edge ? [localize("Trial.edge")] : []),
      ...(hindrance ? [hindrance] : []),
    ];
    return [
      attempt,
      headline,
      dice.length ? `${how}: ${dice.map(({ face }) => face).join(", ")}` : how,
      used.join(", "),
      ...shed.map((name) => localize("Trial.cleared", { name })),
      isFlipped ? localize("Trial.flipped") : "",
      uncounted ? localize(`Trial.uncounted.${uncounted}`) : "",
    ];
  }

  override async onAudienceChange(audience: Audience): Promise<void> {
    const { actor, dangerousScene } = this;
    const id = idOf(this.parent);
    if (!actor?.isOwner) return;
    const scene = itemAt(this.scene, "scene");
    if (scene) await setAttemptConcealed(actor, scene, id, audience.length > 0);
    if (dangerousScene) await setActionAudience(actor, id, audience);
    else if (!this.scene && !audience.length && this.roll?.succeeded) await shedRevealedScars(actor, this.scars, id);
  }
}
