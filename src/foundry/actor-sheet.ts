import type { Controls } from "./controls.ts";
import { confirm } from "./dialogs.ts";
import { importAndGive } from "./hand-out.ts";
import { headerControls } from "./header.ts";
import { show } from "./open.ts";
import { attempt, canPlay } from "./refusals.ts";
import { SYSTEM } from "./system.ts";
import { live } from "./window.ts";
import { t } from "./words.ts";
import { editField, remove } from "./writes.ts";

/** What every actor's sheet has: a header, a limited view, and drops that can be refused. */
export abstract class BaseActorSheet extends live(foundry.applications.sheets.ActorSheetV2) {
  /** The part of the view that a limited viewer does not get. */
  protected abstract details(): object;

  protected abstract receive(dropped: Actor.Implementation | Item.Implementation): Promise<unknown>;

  protected override view(): object {
    const { name, img, type, limited, pack, system } = this.actor;
    const header = { name, img, type, description: system.description, editable: this.isEditable, limited };
    if (limited) return header;
    const canHandOut = !!pack && game.user.isGM;
    return {
      ...header,
      isGM: game.user.isGM,
      canPlay: canPlay(this.actor),
      canHandOut,
      inPack: !!pack,
      ...this.details(),
    };
  }

  #withItem(id: string, operation: (item: Item.Implementation) => unknown): unknown {
    const item = this.actor.items.get(id);
    return item && operation(item);
  }

  protected override controls(): Controls {
    return {
      ...headerControls(this.actor),
      openItem: ({ id }) => show(this.actor.items.get(id)),
      rename: ({ id, value }) => this.#withItem(id, (item) => editField(item, "name", value)),
      removeItem: ({ id }) =>
        this.#withItem(
          id,
          async (item) => (await confirm("Sheet.remove", t("Sheet.removeItem", { name: item.name }))) && remove(item),
        ),
      handOut: async () => show(await importAndGive(this.actor)),
    };
  }

  async #drop(dropped: Actor.Implementation | Item.Implementation): Promise<null> {
    if (this.isEditable && dropped.parent !== this.actor) await attempt(() => this.receive(dropped));
    await this.refresh();
    return null;
  }

  protected override _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    return this.#drop(item);
  }

  protected override _onDropActor(_event: DragEvent, actor: Actor.Implementation): Promise<null> {
    return this.#drop(actor);
  }
}

export function registerActorSheet(type: Actor.SubType, sheet: typeof BaseActorSheet): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM, sheet, {
    types: [type],
    makeDefault: true,
    label: `TYPES.Actor.${type}`,
  });
}
