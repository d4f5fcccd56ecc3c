import { droppedDocument, mergeActions, type Actions } from "../../foundry/applications/actions.ts";
import { BaseItemSheet } from "../../foundry/applications/base-item-sheet.ts";
import { headerView, type HeaderView } from "../../foundry/applications/header.ts";
import { singlePart, windowOptions } from "../../foundry/applications/live-application.ts";
import { editField } from "../../foundry/data/characters.ts";
import { richTextAt, type RichText } from "../../foundry/rich-text/rich-text.ts";
import { oneOf, optionalLine, wholeNumber } from "../../rules/input.ts";
import { peopleActions } from "../../story/sheets/people-actions.ts";
import { peopleView, type PeopleView } from "../../story/views/people-view.ts";
import { BONUS_KINDS, type BonusKind } from "../models/items.ts";
import type { PreparedReward, StoryScene } from "../models/scene.ts";
import { nameReward, prepareReward, prepareRewardLike, rollReward } from "../operations/preparation.ts";
import { rewriteSummary } from "../operations/summaries.ts";
import { OUTCOMES, type Outcome } from "../rules/outcome.ts";
import { MAX_ALLOWANCE } from "../rules/tally.ts";

interface ScenePreparationView {
  /** Once the scene has started, these two are changed on the tracker, which tells the players. */
  danger: { isDangerous: boolean; allowance: number } | null;
  /** Null until the scene has ended. */
  ending: { summary: string } | null;
  notes: RichText;
  opening: string;
  hindrance: string;
  outcomes: { outcome: Outcome; text: RichText }[];
  hasOutcomes: boolean;
  reward: PreparedReward;
  rewardKinds: { kind: BonusKind; isSelected: boolean }[];
  people: PeopleView;
}

export interface SceneSheetView {
  /** Null if the scene is secret from this user. */
  scene: { header: HeaderView; editable: boolean; framing: RichText; forGM: ScenePreparationView | null } | null;
}

function preparationView(scene: StoryScene, editable: boolean): ScenePreparationView {
  const { status, dangerous, allowance, summary, opening, hindrance, reward } = scene.system;
  const secretText = (field: string): RichText => richTextAt(scene, `system.${field}`, { showSecrets: true });
  const outcomes = OUTCOMES.map((outcome) => ({ outcome, text: secretText(`outcomes.${outcome}`) }));
  return {
    danger: status === "prepared" ? { isDangerous: dangerous, allowance } : null,
    ending: status === "ended" ? { summary } : null,
    notes: secretText("notes"),
    opening,
    hindrance,
    outcomes,
    hasOutcomes: !!reward.name || outcomes.some(({ text }) => !text.isBlank),
    reward: { ...reward },
    rewardKinds: BONUS_KINDS.map((kind) => ({ kind, isSelected: kind === reward.kind })),
    people: peopleView(scene, editable),
  };
}

/** Worlds store this class's name. */
export class SceneSheet extends BaseItemSheet<SceneSheetView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 560, height: 640 });

  static override PARTS = singlePart("oubliettes/scene");

  get #scene(): StoryScene {
    // The sheet is registered for this type only.
    return this.item as StoryScene;
  }

  protected override view(): SceneSheetView {
    const scene = this.#scene;
    if (scene.system.isSecret) return { scene: null };
    // A player may own the campaign, and so its scenes. What the GM has written is still not theirs.
    const { isGM } = game.user;
    const editable = this.isEditable && isGM;
    return {
      scene: {
        header: headerView(scene, editable),
        editable,
        framing: richTextAt(scene, "system.description", { showSecrets: isGM }),
        forGM: isGM ? preparationView(scene, editable) : null,
      },
    };
  }

  protected override actions(): Actions {
    const scene = this.#scene;
    return mergeActions(super.actions(), peopleActions("oubliettes", [scene]), {
      setDangerous: ({ value }) => editField(scene, "system.dangerous", !!value),
      setAllowance: ({ value }) => editField(scene, "system.allowance", wholeNumber(Number(value), 1, MAX_ALLOWANCE)),
      setHindrance: ({ value }) => editField(scene, "system.hindrance", optionalLine(value)),
      rewriteSummary: ({ value }) => rewriteSummary(scene, value),
      nameReward: ({ value }) => nameReward(scene, value),
      setRewardKind: ({ value }) => prepareReward(scene, { kind: oneOf(BONUS_KINDS, value) ?? "other" }),
      setRewardDie: ({ value }) => prepareReward(scene, { grantsDie: !!value }),
      rollReward: () => rollReward(scene),
      dropReward: async ({ dropped }) => prepareRewardLike(scene, await droppedDocument(dropped)),
    });
  }
}
