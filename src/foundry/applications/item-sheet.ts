import { wholeNumber } from "../../rules/input.ts";
import { editField } from "../data/characters.ts";
import type { FormField } from "../data/model.ts";
import type { GameId } from "../game-id.ts";
import { mergeActions, type Actions } from "./actions.ts";
import { BaseItemSheet } from "./base-item-sheet.ts";
import { headerView, type HeaderView } from "./header.ts";
import { singlePart, windowOptions } from "./live-application.ts";

export interface ItemSheetView {
  gameId: GameId;
  /** Null if the item is secret from this user. */
  header: HeaderView | null;
  formFields: FormField[];
}

/** The sheet of the items that need only a few fields. Each model says which fields it adds. Worlds store this class's name. */
export class StoryItemSheet extends BaseItemSheet<ItemSheetView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 460, height: "auto" });

  static override PARTS = singlePart("item");

  get #formFields(): FormField[] {
    return this.item.limited ? [] : this.item.system.formFields;
  }

  protected override view(): ItemSheetView {
    const { gameId, isSecret } = this.item.system;
    if (isSecret) return { gameId, header: null, formFields: [] };
    return { gameId, header: headerView(this.item, this.isEditable), formFields: this.#formFields };
  }

  async #saveFormField(name: string, text: string): Promise<void> {
    const field = this.#formFields.find((other) => other.name === name);
    if (!field) return;
    const path = `system.${name}`;
    if (field.input === "checkbox") return editField(this.item, path, !field.value);
    if (field.input === "number") return editField(this.item, path, wholeNumber(Number(text), field.min, field.max));
    return editField(this.item, path, text);
  }

  protected override actions(): Actions {
    return mergeActions(super.actions(), { saveFormField: ({ id, value }) => this.#saveFormField(id, value) });
  }
}
