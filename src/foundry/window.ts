import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { watchers } from "./changes.ts";
import { listen, type Controls } from "./controls.ts";
import { focusNext, patch } from "./patch.ts";
import { loadPartials, template } from "./templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Application = foundry.applications.api.ApplicationV2;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions> & { isFirstRender: boolean };
type Context = foundry.applications.api.ApplicationV2.RenderContext;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

declare class LiveWindow {
  /** Plain data for the template. */
  protected view(): object;

  protected controls(scope?: string): Controls;

  /** Redraws if the view has changed. */
  refresh(): Promise<void>;

  /** Opens the window or brings it forward, with the keyboard on its next step. */
  present(): Promise<void>;
}

type Constructor = new (...args: never[]) => object;

type WithLive<Base extends Constructor> = Pick<Base, keyof Base> & { PARTS: Parts } & (new (
    ...args: ConstructorParameters<Base>
  ) => InstanceType<Base> & LiveWindow);

/** A window that draws a view of the documents, and redraws only when that view changes. */
export function live<Base extends Constructor>(base: Base): WithLive<Base> {
  // TypeScript cannot extend a generic base. The body needs no more than ApplicationV2, which every base is.
  const known: object = base;
  class Live extends HandlebarsApplicationMixin(known as typeof ApplicationV2) {
    declare view: () => object;
    declare controls: (scope?: string) => Controls;

    #shown = "";

    readonly #watcher = (): void => void this.refresh();

    async refresh(): Promise<void> {
      if (this.rendered && JSON.stringify(this.view()) !== this.#shown) await this.render();
    }

    async present(): Promise<void> {
      await this.render({ force: true });
      // Foundry does not open a sheet that the user may not see.
      if (!this.rendered) return;
      this.bringToFront();
      focusNext(this.element);
    }

    protected override async _prepareContext(options: RenderOptions): Promise<Context> {
      const context = await super._prepareContext(options);
      await loadPartials();
      const view = this.view();
      this.#shown = JSON.stringify(view);
      return Object.assign(context, view, { canBrowse: game.user.can("FILES_BROWSE") });
    }

    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const { main } = this.parts;
      if (main && result.main && content.contains(main)) patch(main, result.main);
      else super._replaceHTML(result, content, options);
    }

    protected override _attachPartListeners(part: string, element: HTMLElement, options: object): void {
      super._attachPartListeners(part, element, options);
      // A control may change only what this window holds, which no document reports.
      listen(
        element,
        (scope) => this.controls(scope),
        () => setTimeout(this.#watcher),
      );
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      watchers.add(this.#watcher);
      // A change may have come while it was being drawn.
      setTimeout(this.#watcher);
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      watchers.delete(this.#watcher);
    }

    /** Templates leave out what a viewer may not use. What remains, such as pages to turn, must stay enabled. */
    protected _toggleDisabled(): void {}
  }
  const mixed: object = Live;
  return mixed as WithLive<Base>;
}

export const partsOf = (name: string): Parts => ({ main: { template: template(name) } });

/** A window opens centred, unless it is one that stays open beside the sheets. */
export function frame(width: number, height: number | "auto", left?: number): DeepPartial<Application["options"]> {
  return { classes: ["ol-window"], position: { width, height, ...(left && { left }) }, window: { resizable: true } };
}
