import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { changeListeners } from "../data/changes.ts";
import { enrichView } from "../rich-text/rich-text.ts";
import { ActionDispatcher } from "./action-dispatcher.ts";
import type { Actions } from "./actions.ts";
import { focusNextStep, patch } from "./patch.ts";
import { loadPartials, templatePath } from "./templates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type Application = foundry.applications.api.ApplicationV2;
type ActionTarget = foundry.applications.api.ApplicationV2.ActionTarget;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions> & { isFirstRender: boolean };
type Context = foundry.applications.api.ApplicationV2.RenderContext;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/** What the mixin adds to its base, and what it asks of a subclass. */
declare abstract class LiveApplication<View> {
  /** Plain data for the template. It is compared as JSON, so it must hold no documents. */
  protected abstract view(): View;

  /** The handlers that the template names. The same ones are defined whatever the window shows. */
  protected abstract actions(): Actions | Promise<Actions>;

  /** Fetches whatever `view` needs. It is called before each drawing. */
  protected prepare(): Promise<void>;

  /** Redraws the window if its view has changed, and closes a sheet that the user may no longer see. */
  refresh(): Promise<void>;

  /** Opens the window or brings it forward, and focuses its next step. */
  open(): Promise<void>;
}

type ApplicationClass = new (...args: never[]) => foundry.applications.api.ApplicationV2.Any;

type WithLiveApplication<Base extends ApplicationClass> = Pick<Base, keyof Base> & { PARTS: Parts } & (abstract new <
    View,
  >(
    ...args: ConstructorParameters<Base>
  ) => InstanceType<Base> & LiveApplication<View>);

/** A window that follows every document that it shows, and is patched in place when its view changes. */
export function LiveApplicationMixin<Base extends ApplicationClass>(base: Base): WithLiveApplication<Base> {
  // Foundry's types cannot extend a generic base. The body needs only ApplicationV2, which every base is.
  const application: object = base;
  abstract class Live extends HandlebarsApplicationMixin(application as typeof ApplicationV2) {
    protected abstract view(): unknown;

    protected abstract actions(): Actions | Promise<Actions>;

    protected async prepare(): Promise<void> {}

    /** The view that was last drawn, as JSON. */
    #lastView = "";

    /** Whether a drawing has begun that has yet to read the view, and so will show every change made until then. */
    #isPreparing = false;

    /** Undefined for an application without a frame. */
    #support: typeof import("./window-support.ts") | undefined;

    readonly #onChange = (): void => void this.refresh();

    // An action may change only what this window holds, which no hook reports, so each is followed by a refresh.
    readonly #dispatcher = new ActionDispatcher(
      () => this.actions(),
      () => setTimeout(this.#onChange),
    );

    /** Whether this is the sheet of a document that the user may not see. */
    get #isForbidden(): boolean {
      return "isVisible" in this && !this.isVisible;
    }

    async refresh(): Promise<void> {
      if (!this.rendered || this.#isPreparing) return;
      if (this.#isForbidden) await this.close();
      else if (JSON.stringify(this.view()) !== this.#lastView) await this.render();
    }

    /** Foundry leaves a sheet open when its user loses the right to see it, and warns them at every later change. */
    protected override _canRender(options: Partial<RenderOptions>): false | void {
      if (!this.#isForbidden || options.force) return super._canRender(options);
      this.#onChange();
      return false;
    }

    async open(): Promise<void> {
      await this.render({ force: true });
      // Foundry does not open a sheet that the user may not see.
      if (!this.rendered) return;
      this.bringToFront();
      focusNextStep(this.element);
    }

    async #loadSupport(): Promise<void> {
      this.#support = await import("./window-support.ts");
      await this.#support.loadWindowStyles();
    }

    protected override async _prepareContext(options: RenderOptions): Promise<Context> {
      const context = await super._prepareContext(options);
      this.#isPreparing = true;
      const needs = Promise.all([loadPartials(), this.prepare(), this.hasFrame && this.#loadSupport()]);
      await needs.finally(() => (this.#isPreparing = false));
      const view = this.view();
      this.#lastView = JSON.stringify(view);
      await enrichView(view);
      return Object.assign(context, view);
    }

    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const { main } = this.parts;
      if (main && result.main && content.contains(main)) patch(main, result.main);
      else super._replaceHTML(result, content, options);
      this.#support?.saveRemovedEditors();
    }

    protected override _attachPartListeners(part: string, element: HTMLElement, options: object): void {
      super._attachPartListeners(part, element, options);
      this.#dispatcher.listen(element);
      this.#support?.listenToEditors(element, () => void this.render());
    }

    /**
     * ApplicationV2 calls this for a `data-action` that is not in its options. One in the frame belongs to a module.
     */
    protected override _onClickAction(event: PointerEvent, target: ActionTarget): void {
      if (this.parts.main?.contains(target)) void this.#dispatcher.onClick(event, target);
      else super._onClickAction(event, target);
    }

    protected override async _postRender(context: object, options: Partial<RenderOptions>): Promise<void> {
      await super._postRender(context, options);
      if (options.isFirstRender) this.#support?.placeWindow(this);
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      changeListeners.add(this.#onChange);
      // A document may have changed while the window was being drawn.
      setTimeout(this.#onChange);
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      changeListeners.delete(this.#onChange);
      this.#support?.returnRoom(this);
      this.#support?.saveRemovedEditors();
    }

    /** Foundry disables every control of a read-only sheet. Our templates leave out those that a viewer may not use. */
    protected _toggleDisabled(): void {}
  }
  const mixed: object = Live;
  // The class above has the base's members, which the cast of the base hid from the compiler.
  return mixed as WithLiveApplication<Base>;
}

/** A live application has one part, which is patched as a whole. */
export const singlePart = (template: string): Parts => ({ main: { template: templatePath(template) } });

export function windowOptions(position: {
  width: number;
  height: number | "auto";
}): DeepPartial<Application["options"]> {
  return { classes: ["ol-window"], position, window: { resizable: true } };
}
