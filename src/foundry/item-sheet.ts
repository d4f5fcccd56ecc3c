import { wholeNumber } from "../rules/input.ts";
import type { Controls } from "./controls.ts";
import { headerControls } from "./header.ts";
import type { FormField } from "./model.ts";
import { SYSTEM } from "./system.ts";
import { frame, live, partsOf } from "./window.ts";
import { editField } from "./writes.ts";

/** The sheet of every item type. Each model says which fields it adds. */
export class StoryItemSheet extends live(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = frame(460, "auto");

  static override PARTS = partsOf("item");

  get #form(): FormField[] {
    return this.item.limited ? [] : this.item.system.form;
  }

  override get title(): string {
    return this.item.system.isSecret ? game.i18n.localize(`TYPES.Item.${this.item.type}`) : super.title;
  }

  protected override view(): object {
    const { name, img, type, system } = this.item;
    if (system.isSecret) return { look: system.look, secret: true };
    const form = this.#form.map((field) => ({ ...field, isFlag: typeof field.value === "boolean" }));
    return { name, img, type, form, look: system.look, description: system.description, editable: this.isEditable };
  }

  protected override controls(): Controls {
    return {
      ...headerControls(this.item),
      form: ({ id, value }) => {
        const field = this.#form.find(({ name }) => name === id);
        const save = (next: unknown): Promise<void> => editField(this.item, `system.${id}`, next);
        if (typeof field?.value === "boolean") return save(!field.value);
        return field && save(field.range ? wholeNumber(Number(value), ...field.range) : value);
      },
    };
  }
}

export function registerItemSheet(): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, SYSTEM, StoryItemSheet, {
    types: Object.keys(CONFIG.Item.dataModels),
    makeDefault: true,
    label: "OL.Item.sheet",
  });
}
