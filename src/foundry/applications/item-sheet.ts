import { wholeNumber } from "../../rules/input.ts";
import type { FormField } from "../data/model.ts";
import { editField } from "../data/characters.ts";
import type { GameId } from "../game-id.ts";
import { fullKey } from "../i18n.ts";
import { runAndNotify } from "../refusals.ts";
import { SYSTEM } from "../system.ts";
import { mergeActions, type Actions } from "./actions.ts";
import { refuseEffect } from "./drops.ts";
import { headerActions, headerView, type HeaderView } from "./header.ts";
import { LiveApplicationMixin, singlePart, windowOptions } from "./live-application.ts";

export interface ItemSheetView {
  gameId: GameId;
  /** Null if the item is secret from this user. */
  header: HeaderView | null;
  formFields: FormField[];
}

/** The sheet of every item type. Each model says which fields it adds. Worlds store this class's name. */
export class StoryItemSheet extends LiveApplicationMixin(foundry.applications.sheets.ItemSheetV2)<ItemSheetView> {
  static override DEFAULT_OPTIONS = windowOptions({ width: 460, height: "auto" });

  static override PARTS = singlePart("item");

  get #formFields(): FormField[] {
    return this.item.limited ? [] : this.item.system.formFields;
  }

  override get title(): string {
    return this.item.system.isSecret ? game.i18n.localize(`TYPES.Item.${this.item.type}`) : super.title;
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

  /** Foundry 14 calls this, and would add the effect to the item. On 13 an item's sheet takes no drops. */
  protected async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect.Implementation): Promise<null> {
    await runAndNotify(() => refuseEffect(effect));
    return null;
  }

  protected override actions(): Actions {
    return mergeActions(headerActions(this.item), { saveFormField: ({ id, value }) => this.#saveFormField(id, value) });
  }
}

export function registerItemSheet(): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, SYSTEM, StoryItemSheet, {
    types: Object.keys(CONFIG.Item.dataModels),
    makeDefault: true,
    label: fullKey("Item.sheet"),
  });
}
