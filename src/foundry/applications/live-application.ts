import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { changeListeners } from "../data/changes.ts";
import { listenToEditors, saveRemovedEditors } from "../rich-text/editors.ts";
import { enrichView } from "../rich-text/rich-text.ts";
import { ActionDispatcher } from "./action-dispatcher.ts";
import type { Actions } from "./actions.ts";
import { focusNextStep, patch } from "./patch.ts";
import { fillTemplate } from "./templates.ts";
import { mainPage, placeWindow } from "./window-position.ts";

type Application = foundry.applications.api.ApplicationV2;
type ActionTarget = foundry.applications.api.ApplicationV2.ActionTarget;
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions> & { isFirstRender: boolean };
type Context = foundry.applications.api.ApplicationV2.RenderContext;

/** What the mixin adds to its base, and what it asks of a subclass. */
declare abstract class LiveApplication<View> {
  /** The path of its template under `templates/`, without the extension. */
  protected abstract readonly template: string;

  /** Plain data for the template. It is compared as JSON, so it must hold no documents. */
  protected abstract view(): View;

  /** The handlers that the template names. The same ones are defined whatever the window shows. */
  protected abstract actions(): Actions;

  /** Redraws the window if its view has changed, and closes a sheet that the user may no longer see. */
  refresh(): Promise<void>;

  /** Opens the window or brings it forward, and focuses its next step. */
  open(): Promise<void>;
}

type ApplicationClass = new (...args: never[]) => foundry.applications.api.ApplicationV2.Any;

type WithLiveApplication<Base extends ApplicationClass> = Pick<Base, keyof Base> &
  (abstract new <View>(...args: ConstructorParameters<Base>) => InstanceType<Base> & LiveApplication<View>);

/** A window that follows every document that it shows, and is patched in place when its view changes. */
export function LiveApplicationMixin<Base extends ApplicationClass>(base: Base): WithLiveApplication<Base> {
  // Foundry's types cannot extend a generic base. The body needs only ApplicationV2, which every base is.
  const application: object = base;
  abstract class Live extends (application as typeof foundry.applications.api.ApplicationV2) {
    protected abstract readonly template: string;

    protected abstract view(): unknown;

    protected abstract actions(): Actions;

    /** The view that was last drawn, as JSON. */
    #lastView = "";

    /** The view that `refresh` has just made, so that drawing need not make it again. */
    #nextView: unknown;
    /** Whether a change may have come while the window was closed or being drawn. */
    #isBehind = true;
    /** The element that holds the template's HTML. Foundry makes a new one each time that the window opens. */
    #content: HTMLElement | undefined;

    readonly #onChange = (): void => void this.refresh();

    // No hook reports a change to a window's own fields, so every action is followed by a refresh.
    readonly #dispatcher = new ActionDispatcher(
      () => this.actions(),
      () => setTimeout(this.#onChange),
    );

    /** Whether this is the sheet of a document that the user may not see. */
    get #isForbidden(): boolean {
      return "isVisible" in this && !this.isVisible;
    }

    async refresh(): Promise<void> {
      this.#isBehind = !this.rendered;
      if (this.#isBehind) return;
      if (this.#isForbidden) {
        await this.close();
        return;
      }
      const view = this.view();
      this.#nextView = JSON.stringify(view) === this.#lastView ? undefined : view;
      if (this.#nextView) await this.render().finally(() => (this.#nextView = undefined));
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

    protected override async _prepareContext(options: RenderOptions): Promise<Context> {
      const context = await super._prepareContext(options);
      const view = this.#nextView ?? this.view();
      this.#nextView = undefined;
      this.#lastView = JSON.stringify(view);
      await enrichView(view);
      return Object.assign(context, view);
    }

    protected override _renderHTML(context: Context): Promise<string> {
      return Promise.resolve(fillTemplate(this.template, context));
    }

    protected override _replaceHTML(html: string, content: HTMLElement): void {
      if (content !== this.#content) {
        this.#content = content;
        this.#dispatcher.listen(content);
        listenToEditors(content, () => void this.render());
      }
      // Only the main page knows Foundry's custom elements, so the HTML is parsed there even for a detached window.
      patch(content, Object.assign(mainPage().createElement("div"), { innerHTML: html }));
      saveRemovedEditors();
    }

    /** ApplicationV2 calls this for any `data-action` that it does not know. One outside our content is a module's. */
    protected override _onClickAction(event: PointerEvent, target: ActionTarget): void {
      if (this.#content?.contains(target)) void this.#dispatcher.onClick(event, target);
      else super._onClickAction(event, target);
    }

    protected override async _postRender(context: object, options: Partial<RenderOptions>): Promise<void> {
      await super._postRender(context, options);
      if (options.isFirstRender) placeWindow(this);
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      changeListeners.add(this.#onChange);
      setTimeout(() => this.#isBehind && this.#onChange());
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      changeListeners.delete(this.#onChange);
      this.#isBehind = true;
      saveRemovedEditors();
    }

    /** Foundry disables every control of a read-only sheet. Our templates leave out those that a viewer may not use. */
    protected _toggleDisabled(): void {}
  }
  const mixed: object = Live;
  // The class above has the base's members, which the cast of the base hid from the compiler.
  return mixed as WithLiveApplication<Base>;
}

export function windowOptions(position: {
  width: number;
  height: number | "auto";
}): DeepPartial<Application["options"]> {
  return { classes: ["ol-window"], position, window: { resizable: true } };
}
