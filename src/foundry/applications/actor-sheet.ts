import type { ActorOrItem } from "../data/documents.ts";
import { deleteDocument } from "../data/writes.ts";
import { localize } from "../i18n.ts";
import { runAndNotify } from "../refusals.ts";
import { SYSTEM } from "../system.ts";
import { bindActions, mergeActions, type Actions, type ActionsOn } from "./actions.ts";
import { confirm } from "./dialogs.ts";
import { headerActions } from "./header.ts";
import { LiveApplicationMixin } from "./live-application.ts";
import { openSheet } from "./open-sheet.ts";

const ITEM_ACTIONS: ActionsOn<Item.Implementation> = {
  openItem: openSheet,
  deleteItem: async (item) => {
    const question = localize("Sheet.removeItem", { name: item.name });
    if (await confirm(localize("Sheet.remove"), question)) await deleteDocument(item);
  },
};

/** What every actor's sheet has: a header, its items, and drops that can be refused. */
export abstract class BaseActorSheet<View> extends LiveApplicationMixin(
  foundry.applications.sheets.ActorSheetV2,
)<View> {
  /** Takes a document that was dropped on the sheet, or refuses it. */
  protected abstract onDropDocument(dropped: ActorOrItem): Promise<unknown>;

  protected override actions(): Actions {
    return mergeActions(
      headerActions(this.actor),
      bindActions(ITEM_ACTIONS, ({ id }) => this.actor.items.get(id)),
    );
  }

  async #onDrop(dropped: ActorOrItem): Promise<null> {
    if (this.isEditable && dropped.parent !== this.actor) await runAndNotify(() => this.onDropDocument(dropped));
    await this.refresh();
    return null;
  }

  protected override _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    return this.#onDrop(item);
  }

  protected override _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<null> {
    return this.#onDrop(actor);
  }
}

export type ActorSheetClass = typeof BaseActorSheet<unknown>;

export function registerActorSheet(type: Actor.SubType, sheet: ActorSheetClass): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM, sheet, {
    types: [type],
    makeDefault: true,
    label: `TYPES.Actor.${type}`,
  });
}
