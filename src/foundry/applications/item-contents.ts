import type { Actions } from "./actions.ts";
import { headerActions } from "./header.ts";
import type { BaseItemSheet } from "./item-sheet.ts";

/** What is on every item's sheet: a header. */
export abstract class ItemContents<View> {
  readonly #sheet: BaseItemSheet;

  constructor(sheet: BaseItemSheet) {
    this.#sheet = sheet;
  }

  protected get item(): Item.Implementation {
    return this.#sheet.item;
  }

  protected get isEditable(): boolean {
    return this.#sheet.isEditable;
  }

  abstract view(): View;

  actions(): Actions {
    return headerActions(this.item);
  }
}
