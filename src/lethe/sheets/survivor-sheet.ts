import { type Actions, bindActions, mergeActions } from "../../foundry/applications/actions.ts";
import { confirm } from "../../foundry/applications/dialogs.ts";
import { windowOptions } from "../../foundry/applications/live-application.ts";
import type { NotesView } from "../../foundry/applications/partials.ts";
import { type ActorOrItem, isItem } from "../../foundry/data/documents.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { richTextAt } from "../../foundry/rich-text/rich-text.ts";
import { oneOf } from "../../rules/input.ts";
import { refuse } from "../../rules/refusal.ts";
import {
  CharacterSheet,
  type CharacterSheetView,
  type CreationLineView,
  type TraitLine,
} from "../../story/sheets/character-sheet.ts";
import { knownSurvivor } from "../models/known.ts";
import type { Survivor, Trait } from "../models/survivor.ts";
import { clearPlay, receiveTrait, writeMemory, writeTrait } from "../operations/creation.ts";
import { TRAIT_KINDS, type TraitKind } from "../rules/pool.ts";
import { memoryQuestion } from "../views/forgetting-view.ts";
import { survivorView, type SurvivorView } from "../views/survivor-view.ts";
import { openAction } from "./action-panel.ts";
import { SURVIVOR_ACTIONS } from "./survivor-actions.ts";

interface SurvivorBodyView extends SurvivorView, NotesView {
  canPlay: boolean;
  canRestore: boolean;
  isFinished: boolean;
  /** Null unless the sheet is being edited. */
  editor: { lines: CreationLineView[]; memories: { kind: TraitKind; text: string; question: string }[] } | null;
}

export type SurvivorSheetView = CharacterSheetView<SurvivorBodyView>;

export class SurvivorSheet extends CharacterSheet<SurvivorBodyView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 520, height: 680 });

  protected override readonly template = "lethe/survivor";

  get #survivor(): Survivor {
    // The sheet is registered for this type only.
    return this.actor as Survivor;
  }

  /** A survivor who owes a trait cannot choose one until all are written, so the blank lines are put before them. */
  protected override get isEditing(): boolean {
    const { isFinished } = this.#survivor.system;
    return super.isEditing || (this.isEditable && !isFinished && knownSurvivor(this.#survivor).state.owed.length > 0);
  }

  protected override get gameId(): GameId {
    return "lethe";
  }

  protected override traitLines(): TraitLine[] {
    const survivor = this.#survivor;
    return TRAIT_KINDS.map((id) => ({
      id,
      item: survivor.system.traitOfKind(id),
      write: (text) => writeTrait(survivor, id, text),
    }));
  }

  protected override clearPlay(): Promise<void> {
    return clearPlay(this.#survivor);
  }

  protected override bodyView(): SurvivorBodyView {
    const survivor = this.#survivor;
    const memories = TRAIT_KINDS.map((kind) => {
      const trait = survivor.system.traitOfKind(kind);
      return { kind, text: trait?.system.description ?? "", question: trait ? memoryQuestion(trait) : "" };
    });
    return {
      ...survivorView(survivor),
      notes: richTextAt(survivor, "system.notes", { showSecrets: survivor.isOwner }),
      editable: this.isEditable,
      canPlay: canPlay(survivor),
      canRestore: game.user.isGM && canPlay(survivor),
      isFinished: survivor.system.isFinished,
      editor: this.isEditing ? { lines: this.traitLineViews(), memories } : null,
    };
  }

  async #onDropTrait(trait: Trait): Promise<void> {
    const old = this.#survivor.system.traitOfKind(trait.system.kind)?.name;
    const title = localize("Survivor.replaceTitle");
    if (old && !(await confirm(title, localize("Survivor.replace", { old, name: trait.name })))) return;
    await receiveTrait(this.#survivor, trait);
  }

  protected override onDropDocument(dropped: ActorOrItem): Promise<unknown> {
    if (isItem(dropped, "trait")) return this.#onDropTrait(dropped);
    if (isItem(dropped, "threat"))
      return openAction(this.#survivor, { threat: { name: dropped.name, inPart: dropped.system.inPart } });
    return refuse("notForSurvivor", { name: dropped.name });
  }

  protected override actions(): Actions {
    const survivor = this.#survivor;
    return mergeActions(
      super.actions(),
      bindActions(SURVIVOR_ACTIONS, () => survivor),
      {
        writeMemory: ({ id, value }) => writeMemory(survivor, oneOf(TRAIT_KINDS, id) ?? "noun", value),
        beginAction: ({ id }) => openAction(survivor, { traitId: id }),
      },
    );
  }
}
