import { type Actions, mergeActions } from "../../foundry/applications/actions.ts";
import { BaseActorSheet } from "../../foundry/applications/actor-sheet.ts";
import { confirm } from "../../foundry/applications/dialogs.ts";
import { pendingFieldSaves } from "../../foundry/applications/field-saves.ts";
import { headerView, type HeaderView } from "../../foundry/applications/header.ts";
import { openSheet } from "../../foundry/applications/open-sheet.ts";
import { editField } from "../../foundry/data/characters.ts";
import { hasDefaultName } from "../../foundry/data/default-name.ts";
import { drawLine } from "../../foundry/data/packs.ts";
import type { GameId } from "../../foundry/game-id.ts";
import { localize } from "../../foundry/i18n.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { MAX_TEXT } from "../../rules/input.ts";
import type { LineKey } from "../../rules/language.ts";
import { loadText } from "../load-late.ts";
import { handOut } from "./hand-out.ts";

/** One line of character creation, such as the name or a trait. */
interface CreationLine {
  text: string;
  write: (text: string) => Promise<unknown>;
}

/** One of the traits that every character of a game has. */
export interface TraitLine {
  id: LineKey;
  item: Item.Implementation | undefined;
  write: (text: string) => Promise<unknown>;
}

export interface CreationLineView {
  /** The line's key in `traitLines`. */
  id: string;
  label: string;
  hint: string;
  /** Blank while the line has no item. */
  itemId: string;
  name: string;
}

export interface DescriptionHint {
  text: string;
  isMet: boolean;
}

export interface CharacterHeaderView extends HeaderView {
  isEditing: boolean;
  canPaste: boolean;
  canHandOut: boolean;
  descriptionHint: DescriptionHint | null;
}

export interface CharacterSheetView<Body> {
  header: CharacterHeaderView;
  /** Null for a user with limited permission. */
  body: Body | null;
}

/** A character's sheet, which leads its owner through the lines that are still blank. */
export abstract class CharacterSheet<Body> extends BaseActorSheet<CharacterSheetView<Body>> {
  /** The text that is being tried as a whole character. Resolves to whether it filled the sheet. */
  #filling: Promise<boolean> | undefined;

  /** Undefined until the sheet is first drawn. A blank character then opens for editing. */
  #isEditing: boolean | undefined;

  /** The description while it is being typed. */
  #typedDescription: string | undefined;

  protected abstract get gameId(): GameId;

  protected abstract traitLines(): TraitLine[];

  protected abstract bodyView(): Body;

  /** Takes away all that play has done to the character, before a new one is rolled in its place. */
  protected abstract clearPlay(): Promise<void>;

  /** Advice to show under the description, if the game has any. */
  protected descriptionHint(_description: string): DescriptionHint | null {
    return null;
  }

  /** A text past the limit is not handed to the game, which would count its words again at every keystroke. */
  #hintFor(description: string): DescriptionHint | null {
    const { length } = description;
    if (length <= MAX_TEXT) return this.descriptionHint(description);
    return { text: localize("Refusal.tooLong", { length, limit: MAX_TEXT }), isMet: false };
  }

  protected get isEditing(): boolean {
    this.#isEditing ??= this.traitLines().every(({ item }) => !item);
    return this.isEditable && this.#isEditing;
  }

  protected traitLineViews(): CreationLineView[] {
    return this.traitLines().map(({ id, item }) => {
      const [label, hint] = [localize(`Line.${id}.label`), localize(`Line.${id}.hint`)];
      return { id, label, hint, itemId: item?.id ?? "", name: item?.name ?? "" };
    });
  }

  #creationLines(): Record<string, CreationLine> {
    const { actor } = this;
    return {
      name: { text: actor.name, write: (text) => editField(actor, "name", text) },
      about: { text: actor.system.description, write: (text) => editField(actor, "system.description", text) },
      ...Object.fromEntries(this.traitLines().map(({ id, item, write }) => [id, { text: item?.name ?? "", write }])),
    };
  }

  async #rollLines(keys: string[]): Promise<void> {
    const before = this.#creationLines();
    for (const key of keys) {
      const text = await drawLine(this.gameId, this.actor.type, key, [before[key]?.text ?? ""]);
      // On a slow connection, the player may have written this line while the others were being rolled.
      await pendingFieldSaves();
      const line = this.#creationLines()[key];
      if (line && line.text === before[key]?.text) await line.write(text);
    }
  }

  /** Fills the blank lines, and keeps what the player wrote. If none is blank, it replaces them all after asking. */
  async #rollCharacter(): Promise<void> {
    const lines = this.#creationLines();
    const { name } = this.actor;
    const blank = Object.keys(lines).filter((key) => !lines[key]?.text);
    if (blank.length) return this.#rollLines(hasDefaultName(this.actor) ? ["name", ...blank] : blank);
    const question = this.actor.system.hasBeenPlayed ? "Sheet.replacePlayed" : "Sheet.replaceAll";
    if (!(await confirm(localize("Sheet.rollCharacter"), localize(question, { name })))) return;
    await this.clearPlay();
    await this.#rollLines(Object.keys(lines));
  }

  /** Only a text with a label in it can be a character, and no other fetches the parser. */
  #mayBeCharacter(text: string): boolean {
    return this.isEditable && /[:：=]|\s[-–—]\s/.test(text) && this.traitLines().some(({ item }) => !item);
  }

  async #fill(text: string): Promise<boolean> {
    let isFilled = false;
    await runAndNotify(
      async () => (isFilled = await (await loadText()).fillIfCharacter(this.actor, this.gameId, text)),
    );
    if (!isFilled) return false;
    // The field that the text went into still shows it.
    for (const field of this.element?.querySelectorAll<HTMLInputElement>(".ol-header [data-on], .ol-line [data-on]") ??
      [])
      field.value = field.defaultValue;
    this.#typedDescription = undefined;
    this.#isEditing = false;
    await this.refresh();
    return true;
  }

  #tryAsCharacter(text: string): Promise<boolean> | undefined {
    if (this.#mayBeCharacter(text)) this.#filling ??= this.#fill(text).finally(() => (this.#filling = undefined));
    return this.#filling;
  }

  /** Saves a field's text, unless that is a whole character. */
  async #save(text: string, write: () => Promise<unknown> | undefined): Promise<void> {
    const filling = this.#tryAsCharacter(text);
    if (!filling || !(await filling)) await write();
  }

  /** The paste goes ahead, since it is known only later whether it is a character. A one-line field drops line ends. */
  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("paste", ({ target, clipboardData }) => {
      // The target of a paste is an element.
      if (!(target as Element).closest(".ol-rich"))
        void this.#tryAsCharacter(clipboardData?.getData("text/plain") ?? "");
    });
  }

  protected override view(): CharacterSheetView<Body> {
    const { actor } = this;
    const header = headerView(actor, this.isEditable);
    return {
      header: {
        ...header,
        isEditing: this.isEditing,
        canPaste: this.isEditing && !actor.items.size,
        canHandOut: !!actor.pack && game.user.isGM,
        descriptionHint:
          this.isEditing || this.#typedDescription ? this.#hintFor(this.#typedDescription ?? header.description) : null,
      },
      body: actor.limited ? null : this.bodyView(),
    };
  }

  protected override actions(): Actions {
    return mergeActions(super.actions(), {
      toggleEditing: () => (this.#isEditing = !this.isEditing),
      typeDescription: ({ value }) => (this.#typedDescription = value),
      saveDescription: async ({ value }) => {
        await this.#save(value, () => editField(this.actor, "system.description", value));
        this.#typedDescription = undefined;
      },
      writeLine: ({ id, value }) => this.#save(value, () => this.#creationLines()[id]?.write(value)),
      rollLine: ({ id }) => this.#rollLines([id]),
      rollCharacter: () => this.#rollCharacter(),
      handOut: async () => openSheet(await handOut(this.actor)),
    });
  }
}
