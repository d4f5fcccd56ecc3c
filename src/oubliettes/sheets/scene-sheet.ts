import { bindActions, mergeActions, type Actions } from "../../foundry/applications/actions.ts";
import { droppedDocument } from "../../foundry/applications/drops.ts";
import { windowOptions } from "../../foundry/applications/live-application.ts";
import { editField } from "../../foundry/data/characters.ts";
import type { RichText } from "../../foundry/rich-text/rich-text.ts";
import { rolledTextForGM } from "../../story/models/public-text.ts";
import { idAndName } from "../../foundry/data/documents.ts";
import { oneOf, optionalLine, wholeNumber, type Named } from "../../rules/input.ts";
import { listAssets } from "../../story/rules/assets.ts";
import { StepSheet, type StepSheetView } from "../../story/sheets/step-sheet.ts";
import { BONUS_KINDS, type BonusKind } from "../models/items.ts";
import type { PreparedReward, StoryScene } from "../models/scene.ts";
import { campaignOf } from "../models/world.ts";
import { nameReward, prepareReward, prepareRewardLike, rollReward } from "../operations/preparation.ts";
import { OUTCOMES, type Outcome } from "../rules/outcome.ts";
import { MAX_ALLOWANCE } from "../rules/tally.ts";
import { draftView, type DraftView } from "../views/scene-notes-view.ts";
import { SUMMARY_ACTIONS } from "./scene-actions.ts";

interface ScenePreparationView {
  /** Once the scene has started, these two are changed in the campaign's window, which tells the players. */
  danger: { isDangerous: boolean; allowance: number } | null;
  /** Null until the scene has ended. */
  ending: { summary: string } | null;
  draft: DraftView | null;
  opening: string;
  hindrance: string;
  /** Those that could lift the hindrance. */
  assets: (Named & { isSelected: boolean })[];
  /** `scenes` are those that it could lead to. */
  outcomes: { outcome: Outcome; text: RichText; scenes: { id: string; name: string; isSelected: boolean }[] }[];
  hasOutcomes: boolean;
  isCasual: boolean;
  reward: PreparedReward;
  rewardKinds: { kind: BonusKind; isSelected: boolean }[];
}

export type SceneSheetView = StepSheetView<ScenePreparationView>;

export class SceneSheet extends StepSheet<ScenePreparationView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 560, height: 640 });

  protected override readonly template = "oubliettes/scene";

  protected override get step(): StoryScene {
    // The sheet is registered for this type only.
    return this.item as StoryScene;
  }

  protected override preparationView(): ScenePreparationView {
    const { status, dangerous, allowance, summary, opening, hindrance, liftedBy, leadsTo, reward } = this.step.system;
    const campaign = campaignOf(this.step);
    const others = campaign
      ? [...campaign.system.playedSteps, ...campaign.system.preparedSteps].filter((scene) => scene !== this.step)
      : [];
    const outcomes = OUTCOMES.map((outcome) => ({
      outcome,
      text: rolledTextForGM(this.step, `outcomes.${outcome}`),
      scenes: others
        .filter((scene) => scene.system.status === "prepared" || scene.id === leadsTo[outcome])
        .map((scene) => ({ ...idAndName(scene), isSelected: scene.id === leadsTo[outcome] })),
    }));
    return {
      danger: status === "prepared" ? { isDangerous: dangerous, allowance } : null,
      ending: status === "ended" ? { summary } : null,
      opening,
      hindrance,
      assets: listAssets(campaign?.system.assets ?? {}).map(({ id, name }) => ({
        id,
        name,
        isSelected: id === liftedBy,
      })),
      draft: this.isEditable ? draftView(this.step) : null,
      outcomes,
      isCasual: !dangerous,
      hasOutcomes: !!reward.name || outcomes.some(({ outcome, text }) => !text.isBlank || leadsTo[outcome]),
      reward: { ...reward },
      rewardKinds: BONUS_KINDS.map((kind) => ({ kind, isSelected: kind === reward.kind })),
    };
  }

  protected override actions(): Actions {
    const scene = this.step;
    return mergeActions(
      super.actions(),
      bindActions(SUMMARY_ACTIONS, () => scene),
      {
        setDangerous: ({ value }) => editField(scene, "system.dangerous", !!value),
        setAllowance: ({ value }) => editField(scene, "system.allowance", wholeNumber(Number(value), 1, MAX_ALLOWANCE)),
        setHindrance: ({ value }) => editField(scene, "system.hindrance", optionalLine(value)),
        setLeadsTo: ({ id, value }) => editField(scene, `system.leadsTo.${id}`, optionalLine(value)),
        setLiftedBy: ({ value }) => editField(scene, "system.liftedBy", optionalLine(value)),
        nameReward: ({ value }) => nameReward(scene, value),
        setRewardKind: ({ value }) => prepareReward(scene, { kind: oneOf(BONUS_KINDS, value) ?? "other" }),
        setRewardDie: ({ value }) => prepareReward(scene, { grantsDie: !!value }),
        rollReward: () => rollReward(scene),
        dropReward: async ({ dropped }) => prepareRewardLike(scene, await droppedDocument(dropped)),
      },
    );
  }
}
