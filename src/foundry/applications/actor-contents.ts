import { isActorOrItem, type ActorOrItem } from "../data/documents.ts";
import { deleteDocument } from "../data/writes.ts";
import { localize } from "../i18n.ts";
import { runAndNotify } from "../refusals.ts";
import { bindActions, droppedDocument, mergeActions, type Actions, type ActionsOn } from "./actions.ts";
import { setActiveWindow } from "./active-window.ts";
import type { BaseActorSheet } from "./actor-sheet.ts";
import { confirm } from "./dialogs.ts";
import { dropFolder, isFolder, refuseEffect } from "./drops.ts";
import { headerActions } from "./header.ts";
import { openSheet } from "./open-sheet.ts";

/** What is on every actor's sheet: a header, its items, and drops that can be refused. */
export abstract class ActorContents<View> {
  protected readonly sheet: BaseActorSheet;

  constructor(sheet: BaseActorSheet) {
    this.sheet = sheet;
  }

  protected get actor(): Actor.Implementation {
    return this.sheet.actor;
  }

  protected get isEditable(): boolean {
    return this.sheet.isEditable;
  }

  abstract view(): View;

  /** Called each time that the sheet has been drawn and placed. */
  onRender(_isFirstRender: boolean): void {}

  /** Takes a document that was dropped on the sheet, or refuses it. */
  protected abstract onDropDocument(dropped: ActorOrItem): Promise<unknown>;

  protected removeItem(item: Item.Implementation): Promise<void> {
    return deleteDocument(item);
  }

  actions(): Actions {
    const itemActions: ActionsOn<Item.Implementation> = {
      openItem: openSheet,
      deleteItem: async (item) => {
        const question = localize("Sheet.removeItem", { name: item.name });
        if (await confirm(localize("Sheet.remove"), question)) await this.removeItem(item);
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
    else await this.#receive(dropped);
  }

  async onDrop(dropped: unknown): Promise<void> {
    setActiveWindow(this.sheet.element);
    if (this.isEditable) await runAndNotify(() => this.#receiveAny(dropped));
    await this.sheet.refresh();
  }
}
