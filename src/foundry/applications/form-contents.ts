import { editField } from "../data/characters.ts";
import type { FormField } from "../data/model.ts";
import type { GameId } from "../game-id.ts";
import { mergeActions, type Actions } from "./actions.ts";
import { ItemContents } from "./item-contents.ts";
import { headerView, type HeaderView } from "./header.ts";

export interface ItemSheetView {
  gameId: GameId;
  header: HeaderView;
  formFields: FormField[];
}

/** The sheet of the items that need only a few fields, which each model lists. */
export class FormContents extends ItemContents<ItemSheetView> {
  get #formFields(): FormField[] {
    return this.item.limited ? [] : this.item.system.formFields;
  }

  override view(): ItemSheetView {
    const { gameId } = this.item.system;
    return { gameId, header: headerView(this.item, this.isEditable), formFields: this.#formFields };
  }

  async #saveFormField(name: string, text: string): Promise<void> {
    const field = this.#formFields.find((other) => other.name === name);
    if (!field) return;
    await editField(this.item, `system.${name}`, field.input === "checkbox" ? !field.value : text);
  }

  override actions(): Actions {
    return mergeActions(super.actions(), { saveFormField: ({ id, value }) => this.#saveFormField(id, value) });
  }
}
