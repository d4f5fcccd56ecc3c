import { editField } from "../data/characters.ts";
import type { FormField } from "../data/model.ts";
import type { GameId } from "../game-id.ts";
import { mergeActions, type Actions } from "./actions.ts";
import { headerView, type HeaderView } from "./header.ts";
import { BaseItemSheet } from "./item-sheet.ts";
import { windowOptions } from "./live-application.ts";

export interface ItemSheetView {
  gameId: GameId;
  header: HeaderView;
  formFields: FormField[];
}

/** The sheet of the items that need only a few fields, which each model lists. Worlds store its name. */
export class StoryItemSheet extends BaseItemSheet<ItemSheetView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 460, height: "auto" });

  protected override readonly template = "item";

  get #formFields(): FormField[] {
    return this.item.limited ? [] : this.item.system.formFields;
  }

  protected override view(): ItemSheetView {
    const { gameId } = this.item.system;
    return { gameId, header: headerView(this.item, this.isEditable), formFields: this.#formFields };
  }

  async #saveFormField(name: string, text: string): Promise<void> {
    const field = this.#formFields.find((other) => other.name === name);
    if (!field) return;
    await editField(this.item, `system.${name}`, field.input === "checkbox" ? !field.value : text);
  }

  protected override actions(): Actions {
    return mergeActions(super.actions(), { saveFormField: ({ id, value }) => this.#saveFormField(id, value) });
  }
}
