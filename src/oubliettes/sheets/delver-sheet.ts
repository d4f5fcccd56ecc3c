import { mergeActions, type Actions } from "../../foundry/applications/actions.ts";
import {
  CharacterSheet,
  type CharacterSheetView,
  type CreationLine,
  type DescriptionHint,
} from "../../foundry/applications/character-sheet.ts";
import { singlePart, windowOptions } from "../../foundry/applications/live-application.ts";
import type { NotesView } from "../../foundry/applications/partials.ts";
import { editField } from "../../foundry/data/characters.ts";
import { itemById, itemsOf, type ActorOrItem } from "../../foundry/data/documents.ts";
import { drawFromTable } from "../../foundry/data/packs.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { optionalLine, toggled } from "../../rules/input.ts";
import { sceneOwingWound } from "../models/aftermath.ts";
import { activeCampaign } from "../models/campaign.ts";
import type { Delver } from "../models/delver.ts";
import { addTrait, itemInSlot, receiveItem, SLOTS, writeSlot } from "../operations/creation.ts";
import { rollTrial, type TrialOptions } from "../operations/trials.ts";
import { giveUpBonus, heal, takeScar, volunteer } from "../operations/wounds.ts";
import { countDescription } from "../rules/description.ts";
import {
  delverSceneView,
  editorView,
  sceneToVolunteerFor,
  trialView,
  type DelverEditorView,
  type DelverSceneView,
  type TrialView,
} from "../views/delver-view.ts";
import { goalView, woundViews, type GoalView, type WoundView } from "../views/item-views.ts";
import { openTracker } from "./open-tracker.ts";

interface DelverBodyView extends NotesView {
  canPlay: boolean;
  canHeal: boolean;
  /** Null unless the sheet is being edited. */
  editor: DelverEditorView | null;
  trial: TrialView;
  /** Changes when the attempt has been used, which gives the next roll an empty field. */
  attemptFieldId: number;
  goals: GoalView[];
  wounds: WoundView[];
  /** The name of the failed scene that needs a volunteer. */
  volunteerFor: string;
  /** Null unless a wound is being chosen. `owedFor` names the scene that dealt it, if one did. */
  woundChoice: { owedFor: string; scarIdea: string } | null;
  isTakingWound: boolean;
  /** Null in a compendium. */
  footer: { scene: DelverSceneView | null } | null;
}

export type DelverSheetView = CharacterSheetView<DelverBodyView>;

/** Worlds store this class's name. */
export class DelverSheet extends CharacterSheet<DelverBodyView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 540, height: 660 });

  static override PARTS = singlePart("oubliettes/delver");

  /** What is ticked and typed for the next roll. Nobody else sees it until then. */
  #trial: TrialOptions = {};

  #attemptFieldId = 0;

  #isTakingWound = false;

  #scarIdea = "";

  get #delver(): Delver {
    // The sheet is registered for this type only.
    return this.actor as Delver;
  }

  protected override get gameId(): GameId {
    return "oubliettes";
  }

  protected override traitLines(): Record<string, CreationLine> {
    const lines = SLOTS.map((slot): [string, CreationLine] => [
      slot,
      { text: itemInSlot(this.#delver, slot)?.name ?? "", write: (text) => writeSlot(this.#delver, slot, text) },
    ]);
    return Object.fromEntries(lines);
  }

  protected override descriptionHint(description: string): DescriptionHint {
    const { words, sentences, fits } = countDescription(description);
    const counts = [localize("Delver.words", { count: words }), localize("Delver.sentences", { count: sentences })];
    return { text: (fits ? counts : [...counts, localize("Delver.aim")]).join(" · "), isMet: fits };
  }

  protected override async clearPlay(): Promise<void> {}

  protected override bodyView(): DelverBodyView {
    const delver = this.#delver;
    const owedFor = sceneOwingWound(delver)?.name ?? "";
    return {
      notes: delver.system.notes,
      editable: this.isEditable,
      canPlay: canPlay(delver),
      canHeal: game.user.isGM && this.isEditable,
      editor: this.isEditing ? editorView(delver) : null,
      trial: trialView(delver, this.#trial),
      attemptFieldId: this.#attemptFieldId,
      goals: itemsOf(delver, "goal").map(goalView),
      wounds: woundViews(delver, { withClosed: this.isEditing }),
      volunteerFor: sceneToVolunteerFor(delver)?.name ?? "",
      woundChoice: owedFor || this.#isTakingWound ? { owedFor, scarIdea: this.#scarIdea } : null,
      isTakingWound: this.#isTakingWound,
      footer: delver.pack ? null : { scene: delverSceneView(delver) },
    };
  }

  protected override onDropDocument(dropped: ActorOrItem): Promise<void> {
    return receiveItem(this.#delver, dropped);
  }

  #clearTrial(): void {
    if (this.#trial.attempt) this.#attemptFieldId++;
    this.#trial = {};
  }

  async #roll(traitId: string): Promise<void> {
    const ticked = this.#delver.system.traits.filter(
      ({ id, unusable }) => !unusable && this.#trial.using?.includes(id),
    );
    const options = { ...this.#trial, using: [...ticked.map(({ id }) => id), ...(traitId ? [traitId] : [])] };
    // An attempt that is too long is refused before the field is cleared, so that the player can shorten it.
    optionalLine(options.attempt);
    this.#clearTrial();
    await rollTrial(this.#delver, options);
  }

  async #takeWound(taking: Promise<void>): Promise<void> {
    await taking;
    this.#isTakingWound = false;
    this.#scarIdea = "";
  }

  #trialActions(): Actions {
    const trial = this.#trial;
    return {
      roll: ({ id }) => this.#roll(id),
      toggleTrait: ({ id }) => (trial.using = toggled(trial.using ?? [], id)),
      toggleEdge: () => (trial.edge = !trial.edge),
      toggleHindrance: () => (trial.hindrance = !trial.hindrance),
      typeAttempt: ({ value }) => (trial.attempt = value),
      clearTrial: () => this.#clearTrial(),
    };
  }

  #woundActions(): Actions {
    const delver = this.#delver;
    return {
      volunteer: () => {
        const scene = activeCampaign()?.system.latestScene;
        return scene && volunteer(scene, delver);
      },
      toggleTakingWound: () => (this.#isTakingWound = !this.#isTakingWound),
      giveUpBonus: ({ id }) => this.#takeWound(giveUpBonus(delver, id, sceneOwingWound(delver))),
      takeScar: ({ value }) => this.#takeWound(takeScar(delver, value, sceneOwingWound(delver))),
      rollScarIdea: async () => (this.#scarIdea = await drawFromTable("oubliettes", "delverScar", this.#scarIdea)),
      heal: ({ id, value }) => {
        const wound = itemById(delver, "wound", id);
        return wound && heal(wound, value === "healed");
      },
    };
  }

  protected override actions(): Actions {
    const delver = this.#delver;
    return mergeActions(super.actions(), this.#trialActions(), this.#woundActions(), {
      addBonus: ({ value }) => addTrait(delver, "bonus", value),
      addFlaw: ({ value }) => addTrait(delver, "flaw", value),
      addGoal: ({ value }) => addTrait(delver, "goal", value),
      renameItem: ({ id, value }) => {
        const item = delver.items.get(id);
        return item && editField(item, "name", value);
      },
      openTracker,
    });
  }
}
