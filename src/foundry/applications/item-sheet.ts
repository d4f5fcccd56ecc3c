import { runAndNotify } from "../refusals.ts";
import type { Actions } from "./actions.ts";
import { refuseEffect } from "./drops.ts";
import { headerActions } from "./header.ts";
import { LiveApplicationMixin } from "./live-application.ts";

/** What every item's sheet has: a header, and a title that does not name a secret item. */
export abstract class BaseItemSheet<View> extends LiveApplicationMixin(foundry.applications.sheets.ItemSheetV2)<View> {
  override get title(): string {
    return this.item.system.isSecret ? game.i18n.localize(`TYPES.Item.${this.item.type}`) : super.title;
  }

  /** Foundry 14 calls this, and would add the effect to the item. On 13 an item's sheet takes no drops. */
  protected async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect.Implementation): Promise<null> {
    await runAndNotify(() => refuseEffect(effect));
    return null;
  }

  protected override actions(): Actions {
    return headerActions(this.item);
  }
}
