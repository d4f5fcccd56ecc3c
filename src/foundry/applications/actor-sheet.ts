import { SYSTEM } from "../system.ts";
import type { Actions } from "./actions.ts";
import type { ActorContents } from "./actor-contents.ts";
import { LiveApplicationMixin } from "./live-application.ts";

export type ActorContentsClass = new (sheet: BaseActorSheet) => ActorContents<unknown>;

/**
 * Foundry needs a sheet's class as it starts, but nobody needs what is on the sheet until they open it. So the class
 * is only the window, and its contents are fetched on first use.
 */
export abstract class BaseActorSheet extends LiveApplicationMixin(foundry.applications.sheets.ActorSheetV2)<unknown> {
  #contents: ActorContents<unknown> | undefined;

  protected abstract loadContents(): Promise<ActorContentsClass>;

  async contents(): Promise<ActorContents<unknown>> {
    const Contents = await this.loadContents();
    return (this.#contents ??= new Contents(this));
  }

  protected override async prepare(): Promise<void> {
    await this.contents();
  }

  protected override view(): unknown {
    return this.#contents?.view();
  }

  protected override actions(): Actions {
    return this.#contents?.actions() ?? {};
  }

  protected override async _postRender(context: never, options: { isFirstRender?: boolean }): Promise<void> {
    await super._postRender(context, options);
    this.#contents?.onRender(!!options.isFirstRender);
  }

  async #onDrop(dropped: unknown): Promise<null> {
    await (await this.contents()).onDrop(dropped);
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

/** Gives the contents of an actor's sheet, or undefined if the sheet is a module's. */
export const contentsOf = async ({ sheet }: { sheet: unknown }): Promise<ActorContents<unknown> | undefined> =>
  sheet instanceof BaseActorSheet ? sheet.contents() : undefined;

export type ActorSheetClass = typeof BaseActorSheet;

export function registerActorSheet(type: Actor.SubType, sheet: ActorSheetClass): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM, sheet, {
    types: [type],
    makeDefault: true,
    label: `TYPES.Actor.${type}`,
  });
}
