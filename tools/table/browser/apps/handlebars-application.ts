import type { Data } from "../../shared/objects.ts";
import { parse } from "../html.ts";
import { loadTemplates, renderTemplate } from "../templates.ts";
import type { Application } from "./application.ts";

interface Part {
  template: string;
  templates?: string[];
  classes?: string[];
  scrollable?: string[];
}
type Parts = Record<string, HTMLElement>;

/**
 * Each render replaces a part's DOM. Only listed scroll positions survive, and focus on an element with an id or name.
 */
export function HandlebarsApplicationMixin(Base: typeof Application<Parts>): typeof Application<Parts> {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #parts: Parts = {};

    get parts(): Parts {
      return this.#parts;
    }

    get #config(): Record<string, Part> {
      // An instance's constructor is this class or a subclass.
      return (this.constructor as typeof HandlebarsApplication).PARTS;
    }

    override _configureRenderOptions(options: Data): void {
      super._configureRenderOptions(options);
      options.parts ??= Object.keys(this.#config);
    }

    _preparePartContext(id: string, context: Data, _options: Data): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${id}` }));
    }

    override async _renderHTML(context: Data, options: Data): Promise<Parts> {
      const result: Parts = {};
      for (const [id, part] of Object.entries(this.#config)) {
        if (![options.parts].flat().includes(id)) continue;
        await loadTemplates(part.templates ?? []);
        const { children } = parse(
          await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        );
        const root = children[0];
        if (children.length !== 1 || !(root instanceof HTMLElement)) {
          throw new Error(`The part "${id}" of ${this.constructor.name} must render a single HTML element.`);
        }
        root.dataset.applicationPart = id;
        root.classList.add(...(part.classes ?? []));
        result[id] = document.adoptNode(root);
        // A detached window does not know the custom elements, so they come to life here.
        window.customElements.upgrade(root);
      }
      return result;
    }

    override _replaceHTML(result: Parts, content: HTMLElement, options: Data): void {
      for (const [id, fresh] of Object.entries(result)) {
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (prior) this.#replace(prior, fresh, this.#config[id]?.scrollable ?? []);
        else content.append(fresh);
        this._attachPartListeners(id, fresh, options);
        this.#parts[id] = fresh;
      }
    }

    #replace(prior: Element, fresh: Element, scrollable: string[]): void {
      const within = (root: Element, selector: string): Element | null =>
        selector ? root.querySelector(selector) : root;
      const scrolls = scrollable.map((selector) => [selector, within(prior, selector)?.scrollTop ?? 0] as const);
      const focused = prior.querySelector(":focus");
      const key = ["id", "name"].find((name) => focused?.getAttribute(name));
      prior.replaceWith(fresh);
      if (key) fresh.querySelector<HTMLElement>(`[${key}="${CSS.escape(focused?.getAttribute(key) ?? "")}"]`)?.focus();
      for (const [selector, top] of scrolls) within(fresh, selector)?.scrollTo({ top });
    }

    _attachPartListeners(_id: string, _element: HTMLElement, _options: Data): void {}

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
