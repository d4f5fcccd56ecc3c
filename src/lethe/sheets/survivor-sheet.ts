import { bindActions, mergeActions, type Actions } from "../../foundry/applications/actions.ts";
import {
  CharacterSheet,
  type CharacterSheetView,
  type CreationLine,
  type CreationLineView,
} from "../../foundry/applications/character-sheet.ts";
import { confirm } from "../../foundry/applications/dialogs.ts";
import { singlePart, windowOptions } from "../../foundry/applications/live-application.ts";
import type { NotesView } from "../../foundry/applications/partials.ts";
import { idOf, isItem, type ActorOrItem } from "../../foundry/data/documents.ts";
import { canPlay } from "../../foundry/data/permissions.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { refuse } from "../../rules/refusal.ts";
import { openPrompts } from "../models/prompts.ts";
import type { Survivor, Trait } from "../models/survivor.ts";
import { requireAbleToAct, suggest } from "../operations/asking.ts";
import { receiveTrait, writeTrait } from "../operations/creation.ts";
import { TRAIT_KINDS } from "../rules/pool.ts";
import { survivorView, type SurvivorView } from "../views/survivor-view.ts";
import { PreparedAction, type PreparedActionView } from "./prepared-action.ts";
import { survivorActions } from "./survivor-actions.ts";

interface SurvivorBodyView extends SurvivorView, NotesView {
  canPlay: boolean;
  canRestore: boolean;
  /** Null unless the sheet is being edited. */
  editor: { lines: CreationLineView[] } | null;
  preparedAction: PreparedActionView | null;
}

export type SurvivorSheetView = CharacterSheetView<SurvivorBodyView>;

/** An action can be begun with a trait, or in answer to a prompt. */
interface BeginOptions {
  traitId?: string;
  promptId?: string;
}

/** Worlds store this class's name. */
export class SurvivorSheet extends CharacterSheet<SurvivorBodyView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 520, height: 680 });

  static override PARTS = singlePart("lethe/survivor");

  #lastBegun: PreparedAction | undefined;

  get #survivor(): Survivor {
    // The sheet is registered for this type only.
    return this.actor as Survivor;
  }

  /** While the survivor owes a trait, the action is hidden and not dropped, so that it comes back as it was. */
  get #preparedAction(): PreparedAction | undefined {
    const { lost, owed } = this.#survivor.system.state;
    return this.#lastBegun?.isRolled || lost || owed.length ? undefined : this.#lastBegun;
  }

  protected override get gameId(): GameId {
    return "lethe";
  }

  protected override traitLines(): Record<string, CreationLine> {
    const survivor = this.#survivor;
    const lines = TRAIT_KINDS.map((kind): [string, CreationLine] => [
      kind,
      { text: survivor.system.traitOfKind(kind)?.name ?? "", write: (text) => writeTrait(survivor, kind, text) },
    ]);
    return Object.fromEntries(lines);
  }

  protected override async clearPlay(): Promise<void> {}

  protected override bodyView(): SurvivorBodyView {
    const survivor = this.#survivor;
    const lines = TRAIT_KINDS.map((kind): CreationLineView => {
      const trait = survivor.system.traitOfKind(kind);
      const [label, hint] = [localize(`Line.${kind}.label`), localize(`Line.${kind}.hint`)];
      return { id: kind, label, hint, itemId: trait?.id ?? "", name: trait?.name ?? "" };
    });
    return {
      ...survivorView(survivor),
      notes: survivor.system.notes,
      editable: this.isEditable,
      canPlay: canPlay(survivor),
      canRestore: game.user.isGM && canPlay(survivor),
      editor: this.isEditing ? { lines } : null,
      preparedAction: this.#preparedAction?.view() ?? null,
    };
  }

  async #onDropTrait(trait: Trait): Promise<void> {
    const old = this.#survivor.system.traitOfKind(trait.system.kind)?.name;
    const title = localize("Survivor.replaceTitle");
    if (old && !(await confirm(title, localize("Survivor.replace", { old, name: trait.name })))) return;
    await receiveTrait(this.#survivor, trait);
  }

  async #onDropThreat(threat: string): Promise<unknown> {
    const prompt = openPrompts(this.#survivor).at(-1);
    if (prompt) return suggest(idOf(prompt), threat, true);
    await this.beginAction();
    return this.#preparedAction?.addThreat(threat);
  }

  protected override onDropDocument(dropped: ActorOrItem): Promise<unknown> {
    if (isItem(dropped, "trait")) return this.#onDropTrait(dropped);
    if (isItem(dropped, "threat")) return this.#onDropThreat(dropped.name);
    return refuse("notForSurvivor", { name: dropped.name });
  }

  /** Begins an action, or goes on with the one that is being prepared. */
  async beginAction({ traitId = "", promptId = "" }: BeginOptions = {}): Promise<void> {
    const survivor = this.#survivor;
    requireAbleToAct(survivor);
    if (survivor.system.state.forgotten.has(traitId)) {
      refuse("forgotten", { name: survivor.items.get(traitId)?.name ?? "" });
    }
    // A click on a trait answers the newest prompt that is waiting for a roll, if there is one.
    const prompt = openPrompts(survivor).findLast(({ id }) => (promptId ? id === promptId : traitId));
    const current = !promptId || this.#preparedAction?.answers(promptId) ? this.#preparedAction : undefined;
    this.#lastBegun = current ?? new PreparedAction(survivor, prompt?.id ?? "", prompt?.system.attempt);
    if (traitId) this.#lastBegun.useTrait(traitId);
    this.stopEditing();
    await this.open();
  }

  protected override actions(): Actions {
    return mergeActions(
      super.actions(),
      survivorActions(() => this.#survivor),
      bindActions(PreparedAction.ACTIONS, () => this.#preparedAction),
      {
        beginAction: ({ id }) => this.beginAction({ traitId: id }),
        answerPrompt: ({ id }) => this.beginAction({ promptId: id }),
        abandonAction: () => (this.#lastBegun = undefined),
      },
    );
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#lastBegun = undefined;
  }
}

export async function beginAction(survivor: Survivor, options?: BeginOptions): Promise<void> {
  const { sheet } = survivor;
  await (sheet instanceof SurvivorSheet ? sheet.beginAction(options) : refuse("otherSheet", { name: survivor.name }));
}
