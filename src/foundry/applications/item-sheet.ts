import { runAndNotify } from "../refusals.ts";
import { SYSTEM } from "../system.ts";
import type { Actions } from "./actions.ts";
import type { ItemContents } from "./item-contents.ts";
import { LiveApplicationMixin, singlePart, windowOptions } from "./live-application.ts";

export type ItemContentsClass = new (sheet: BaseItemSheet) => ItemContents<unknown>;

/** The window of an item, with a title that keeps a secret. Like `BaseActorSheet`, it fetches its contents. */
export abstract class BaseItemSheet extends LiveApplicationMixin(foundry.applications.sheets.ItemSheetV2)<unknown> {
  #contents: ItemContents<unknown> | undefined;

  protected abstract loadContents(): Promise<ItemContentsClass>;

  override get title(): string {
    return this.item.system.isSecret ? game.i18n.localize(`TYPES.Item.${this.item.type}`) : super.title;
  }

  /** Foundry 14 calls this, and would add the effect to the item. On 13 an item's sheet takes no drops. */
  protected async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect.Implementation): Promise<null> {
    const { refuseEffect } = await import("./drops.ts");
    await runAndNotify(() => refuseEffect(effect));
    return null;
  }

  protected override async prepare(): Promise<void> {
    this.#contents ??= new (await this.loadContents())(this);
  }

  protected override view(): unknown {
    return this.#contents?.view();
  }

  protected override actions(): Actions {
    return this.#contents?.actions() ?? {};
  }
}

/** The sheet of the items that need only a few fields. Worlds store this class's name. */
export class StoryItemSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS = windowOptions({ width: 460, height: "auto" });

  static override PARTS = singlePart("item");

  protected override async loadContents(): Promise<ItemContentsClass> {
    return (await import("./form-contents.ts")).FormContents;
  }
}

export type ItemSheetClass = typeof BaseItemSheet;

export function registerItemSheet(types: string[], sheet: ItemSheetClass, label: string): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, SYSTEM, sheet, { types, makeDefault: true, label });
}
