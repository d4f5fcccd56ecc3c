import { asData, asList, type Data } from "../../shared/objects.ts";
import { el, icon, parse } from "../html.ts";
import { cleanHTML } from "../text/clean.ts";
import type { HTMLProseMirrorElement } from "../text/prose-mirror.ts";
import { label } from "../i18n.ts";
import { requireGeneration } from "../state.ts";
import { Application } from "./application.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions {
  content?: string | HTMLElement;
  buttons: Button[];
  modal?: boolean;
  submit?: (result: unknown) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  dismiss?: () => void;
}

/** The enabled, named controls. Names keep their dots, and boxes that share a name give a list. */
export function formData(form: HTMLFormElement): Data {
  const controls = [...form.querySelectorAll<HTMLInputElement>(":is(input, select, textarea)[name]:enabled")];
  const entries = [...Map.groupBy(controls, ({ name }) => name)].map(([name, group]): [string, unknown] => {
    const values = group.map((control) => {
      const { type, value, checked } = control;
      if (type === "checkbox" && !control.hasAttribute("value")) return checked;
      if (type === "checkbox" || type === "radio") return checked ? value : null;
      return type === "number" || type === "range" ? (value === "" ? null : Number(value)) : value.trim();
    });
    if (group[0]?.type === "radio") return [name, values.find((value) => value !== null) ?? null];
    return [name, values.length > 1 ? values : values[0]];
  });
  const editors = form.querySelectorAll<HTMLProseMirrorElement>("prose-mirror[name]:not([disabled])");
  return Object.fromEntries([...entries, ...Array.from(editors, ({ name, value }) => [name, value] as const)]);
}

export class DialogV2 extends Application<HTMLFormElement> {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog" };
  declare readonly options: Application["options"] & DialogOptions;

  /** Resolves with the button's result, or with null if the dialog is dismissed. */
  static wait({ renderOptions, ...config }: Data): Promise<unknown> {
    if (renderOptions) requireGeneration(14, "renderOptions");
    return new Promise((resolve, reject) => {
      const dismiss = (): void => (config.rejectClose ? reject(new Error("The dialog was dismissed.")) : resolve(null));
      new this({ ...config, submit: resolve, dismiss }).render({ ...asData(renderOptions), force: true }).catch(reject);
    });
  }

  static confirm(config: Data = {}): Promise<unknown> {
    const yes = { action: "yes", label: "Yes", callback: () => true, ...asData(config.yes) };
    const no = { action: "no", label: "No", default: true, callback: () => false, ...asData(config.no) };
    return this.wait({ position: { width: 400 }, ...config, buttons: [yes, no, ...asList(config.buttons)] });
  }

  static prompt(config: Data = {}): Promise<unknown> {
    const ok = { action: "ok", label: "Confirm", default: true, ...asData(config.ok) };
    return this.wait({ position: { width: 400 }, ...config, buttons: [ok, ...asList(config.buttons)] });
  }

  static input(config: Data = {}): Promise<unknown> {
    const callback: Button["callback"] = (_, { form }) => form && formData(form);
    return this.prompt({ ...config, ok: { callback, ...asData(config.ok) } });
  }

  /** Content given as an element is not cleaned, but it is copied as text: its listeners are lost. */
  override _renderHTML(): HTMLFormElement {
    const { content = "", buttons } = this.options;
    const preferred = buttons.find((each) => each.default) ?? buttons[0];
    const controls = buttons.map((each) => {
      const attributes = { type: each.type ?? "submit", "data-action": each.action, disabled: each.disabled };
      const glyph = each.icon && icon(each.icon);
      const control = el("button", { ...attributes, autofocus: each === preferred }, glyph, label(each.label));
      control.addEventListener("click", (event) => {
        event.preventDefault();
        void this.#submit(each, control, event);
      });
      return control;
    });
    const html = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const body = el("div", { class: "dialog-content standard-form" }, parse(html));
    return el(
      "form",
      { class: "dialog-form standard-form" },
      body,
      el("footer", { class: "form-footer" }, ...controls),
    );
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  async #submit({ callback, action }: Button, control: HTMLButtonElement, event: Event): Promise<void> {
    const result: unknown = await callback?.(event, control, this);
    await this.options.submit?.(result ?? action);
    await this.close();
  }

  override async _onFirstRender(context: Data, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    if (!(element instanceof HTMLDialogElement)) return;
    element.ariaLabel = this.title;
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
    if (this.options.modal) element.showModal();
    else element.show();
    this.options.render?.(new Event("render"), this);
  }

  override _onClose(): void {
    this.options.dismiss?.();
  }
}

/** The table's own questions. Gives the answers by name, or null. */
export async function ask(title: string, action: string, ...content: Node[]): Promise<Data | null> {
  const answers = await DialogV2.input({
    window: { title },
    content: el("div", {}, ...content),
    ok: { label: action },
  });
  return answers === null ? null : asData(answers);
}
