import { type ActorOrItem, isActorOrItem } from "../data/documents.ts";
import { inUserLanguage } from "../data/translation.ts";
import { deleteDocument } from "../data/writes.ts";
import { runAndNotify } from "../refusals.ts";
import { type Actions, type ActionsOn, bindActions, mergeActions } from "./actions.ts";
import { setActiveWindow } from "./active-window.ts";
import { confirmRemoval } from "./dialogs.ts";
import { dropFolder, droppedDocument, isFolder, refuseEffect } from "./drops.ts";
import { headerActions } from "./header.ts";
import { LiveApplicationMixin } from "./live-application.ts";
import { openSheet } from "./open-sheet.ts";

/** What every actor's sheet has: a header, its items, and drops that can be refused. */
export abstract class BaseActorSheet<View> extends LiveApplicationMixin(
  foundry.applications.sheets.ActorSheetV2,
)<View> {
  /** Takes a document that was dropped on the sheet, or refuses it. */
  protected abstract onDropDocument(dropped: ActorOrItem): Promise<unknown>;

  protected removeItem(item: Item.Implementation): Promise<void> {
    return deleteDocument(item);
  }

  protected override actions(): Actions {
    const itemActions: ActionsOn<Item.Implementation> = {
      openItem: openSheet,
      deleteItem: async (item) => {
        if (await confirmRemoval(item.name)) await this.removeItem(item);
      },
    };
    return mergeActions(
      headerActions(this.actor),
      bindActions(itemActions, ({ id }) => this.actor.items.get(id)),
    );
  }

  async #receive(dropped: unknown): Promise<void> {
    if (isActorOrItem(dropped) && dropped.parent !== this.actor) await this.onDropDocument(dropped);
  }

  async #receiveAny(dropped: unknown): Promise<void> {
    if (dropped instanceof CONFIG.ActiveEffect.documentClass) refuseEffect(dropped);
    if (isFolder(dropped)) await dropFolder(dropped, async (entry) => this.#receive(await droppedDocument(entry)));
    else await this.#receive(await inUserLanguage(dropped));
  }

  async #onDrop(dropped: unknown): Promise<null> {
    setActiveWindow(this.element);
    if (this.isEditable) await runAndNotify(() => this.#receiveAny(dropped));
    await this.refresh();
    return null;
  }

  protected override _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    return this.#onDrop(item);
  }

  protected override _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<null> {
    return this.#onDrop(actor);
  }

  protected override _onDropFolder(_event: DragEvent, folder: Folder.Implementation): Promise<null> {
    return this.#onDrop(folder);
  }

  protected override _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect.Implementation): Promise<null> {
    return this.#onDrop(effect);
  }
}
