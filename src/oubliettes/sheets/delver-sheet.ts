import { type Actions, mergeActions } from "../../foundry/applications/actions.ts";
import { confirm } from "../../foundry/applications/dialogs.ts";
import { windowOptions } from "../../foundry/applications/live-application.ts";
import type { NotesView } from "../../foundry/applications/partials.ts";
import { editField } from "../../foundry/data/characters.ts";
import { type ActorOrItem, itemById, itemsOf } from "../../foundry/data/documents.ts";
import { drawFromTable } from "../../foundry/data/packs.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import type { NewItem } from "../../foundry/data/writes.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { richTextAt } from "../../foundry/rich-text/rich-text.ts";
import { sameName, toggled } from "../../rules/input.ts";
import {
  CharacterSheet,
  type CharacterSheetView,
  type DescriptionHint,
  type TraitLine,
} from "../../story/sheets/character-sheet.ts";
import { openStory } from "../../story/sheets/story-sheet.ts";
import { openCall } from "../models/calls.ts";
import type { Delver } from "../models/delver.ts";
import {
  clearPreparedTrial,
  preparedTrial,
  prepareTrial,
  toggleHindrance,
  typeAttempt,
} from "../models/prepared-trial.ts";
import { traitsOf } from "../models/traits.ts";
import { latestScene } from "../models/world.ts";
import { scenesOwingWound } from "../models/wound-assignment.ts";
import {
  addTrait,
  clearDelverPlay,
  itemInSlot,
  receiveItem,
  removeItem,
  SLOTS,
  writeSlot,
} from "../operations/creation.ts";
import { rollPrepared } from "../operations/trials.ts";
import { volunteer } from "../operations/wound-bearers.ts";
import { giveUpBonus, heal, takeScar } from "../operations/wounds.ts";
import { countDescription } from "../rules/description.ts";
import { callStatus } from "../views/call-view.ts";
import {
  type DelverEditorView,
  type DelverSceneView,
  delverSceneView,
  editorView,
} from "../views/delver-sheet-view.ts";
import { sceneToVolunteerFor, type TrialView, trialView } from "../views/delver-view.ts";
import { goalView, type GoalView, type WoundView, woundViews } from "../views/item-views.ts";

interface DelverBodyView extends NotesView {
  canPlay: boolean;
  canHeal: boolean;
  /** Null unless the sheet is being edited. */
  editor: DelverEditorView | null;
  trial: TrialView;
  goals: GoalView[];
  wounds: WoundView[];
  /** What the player has said, until it is settled. */
  call: { status: string; attempt: string } | null;
  /** The name of the failed scene that needs a volunteer. */
  volunteerFor: string;
  /** Null unless a wound is being chosen. `owedFor` names the scene that dealt it, if one did. */
  woundChoice: { owedFor: string; scarIdea: string } | null;
  isTakingWound: boolean;
  /** Null in a compendium. */
  footer: { scene: DelverSceneView | null } | null;
}

export type DelverSheetView = CharacterSheetView<DelverBodyView>;

export class DelverSheet extends CharacterSheet<DelverBodyView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 540, height: 660 });

  protected override readonly template = "oubliettes/delver";

  #isTakingWound = false;

  #scarIdea = "";

  get #delver(): Delver {
    // The sheet is registered for this type only.
    return this.actor as Delver;
  }

  protected override get gameId(): GameId {
    return "oubliettes";
  }

  protected override traitLines(): TraitLine[] {
    const delver = this.#delver;
    return SLOTS.map((id) => ({ id, item: itemInSlot(delver, id), write: (text) => writeSlot(delver, id, text) }));
  }

  protected override descriptionHint(description: string): DescriptionHint {
    const { words, sentences, fits } = countDescription(description);
    const counts = [localize("Delver.words", { count: words }), localize("Delver.sentences", { count: sentences })];
    return { text: (fits ? counts : [...counts, localize("Delver.aim")]).join(" · "), isMet: fits };
  }

  protected override clearPlay(): Promise<void> {
    return clearDelverPlay(this.#delver);
  }

  protected override removeItem(item: Item.Implementation): Promise<void> {
    return removeItem(this.#delver, item);
  }

  protected override bodyView(): DelverBodyView {
    const delver = this.#delver;
    const call = openCall(delver);
    const owedFor = scenesOwingWound(delver)[0]?.name ?? "";
    return {
      notes: richTextAt(delver, "system.notes", { showSecrets: delver.isOwner }),
      editable: this.isEditable,
      canPlay: canPlay(delver),
      canHeal: game.user.isGM && this.isEditable,
      editor: this.isEditing ? editorView(delver, this.traitLineViews()) : null,
      trial: trialView(delver),
      goals: itemsOf(delver, "goal").map(goalView),
      wounds: woundViews(delver, { withClosed: this.isEditing }),
      call: call ? { status: callStatus(delver, call), attempt: call.system.attempt } : null,
      volunteerFor: sceneToVolunteerFor(delver)?.name ?? "",
      woundChoice: owedFor || this.#isTakingWound ? { owedFor, scarIdea: this.#scarIdea } : null,
      isTakingWound: this.#isTakingWound,
      footer: delver.pack ? null : { scene: delverSceneView(delver) },
    };
  }

  /**
   * A second trait of the same name is usually a slip, and a second scar can lose the campaign. So the user is asked.
   */
  async #unlessDeclined(name: string, add: () => Promise<void>): Promise<void> {
    const delver = this.#delver;
    const isRepeat = [...traitsOf(delver), ...itemsOf(delver, "goal")].some((trait) => sameName(trait.name, name));
    const question = localize("Delver.addAgain", { name: delver.name, trait: name });
    if (!isRepeat || (await confirm(localize("Sheet.add"), question))) await add();
  }

  protected override onDropDocument(dropped: ActorOrItem): Promise<void> {
    return this.#unlessDeclined(dropped.name, () => receiveItem(this.#delver, dropped));
  }

  async #takeWound(taking: Promise<void>): Promise<void> {
    await taking;
    this.#isTakingWound = false;
    this.#scarIdea = "";
  }

  #trialActions(): Actions {
    const delver = this.#delver;
    const { using, edge } = preparedTrial(delver);
    return {
      roll: ({ id }) => rollPrepared(delver, id),
      toggleTrait: ({ id }) => prepareTrial(delver, { using: toggled(using, id) }),
      toggleEdge: () => prepareTrial(delver, { edge: !edge }),
      toggleHindrance: () => toggleHindrance(delver),
      typeAttempt: ({ value }) => typeAttempt(delver, value),
      clearTrial: () => clearPreparedTrial(delver),
    };
  }

  #woundActions(): Actions {
    const delver = this.#delver;
    return {
      volunteer: () => {
        const scene = latestScene();
        return scene && volunteer(scene, delver);
      },
      toggleTakingWound: () => (this.#isTakingWound = !this.#isTakingWound),
      giveUpBonus: ({ id }) => this.#takeWound(giveUpBonus(delver, id)),
      takeScar: ({ value }) => this.#unlessDeclined(value, () => this.#takeWound(takeScar(delver, value))),
      rollScarIdea: async () => (this.#scarIdea = await drawFromTable("oubliettes", "delverScar", this.#scarIdea)),
      heal: ({ id, value }) => {
        const wound = itemById(delver, "wound", id);
        return wound && heal(wound, value === "healed");
      },
    };
  }

  protected override actions(): Actions {
    const delver = this.#delver;
    const add = (trait: NewItem): Promise<void> => this.#unlessDeclined(trait.name, () => addTrait(delver, trait));
    return mergeActions(super.actions(), this.#trialActions(), this.#woundActions(), {
      addBonus: ({ value }) => add({ type: "bonus", name: value, system: { kind: "ability" } }),
      addFlaw: ({ value }) => add({ type: "flaw", name: value }),
      addGoal: ({ value }) => add({ type: "goal", name: value }),
      renameItem: ({ id, value }) => {
        const item = delver.items.get(id);
        return item && editField(item, "name", value);
      },
      openStory: () => openStory("oubliettes"),
    });
  }
}
