/** ApplicationV2: its options, and the order in which it renders and closes. */
import { asData, asText, deepClone, isData, type Data } from "../../shared/objects.ts";
import { Hooks } from "../hooks.ts";
import { label } from "../i18n.ts";
import { game, requireGeneration } from "../state.ts";
import { strict, Strict } from "../strict.ts";
import { detached } from "./detached.ts";
import { Frame, type HeaderControl, type Position } from "./frame.ts";

export interface Options {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: keyof HTMLElementTagNameMap;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    resizable: boolean;
    contentClasses: string[];
    controls: HeaderControl[];
  };
  actions: Record<string, (this: Application, event: Event, target: HTMLElement) => unknown>;
  position: Position;
}

export const instances = new Map<string, Application>();
let lastId = 0;

/** Unlike other merges, this one joins arrays. */
function mergeOptions(target: Data, added: Data): Data {
  for (const [key, value] of Object.entries(added)) {
    const old: unknown = target[key];
    if (Array.isArray(old) && Array.isArray(value)) target[key] = [...new Set([old, value].flat())];
    else target[key] = isData(old) && isData(value) ? mergeOptions(old, value) : deepClone(value);
  }
  return target;
}

function lineage(Class: object): { name: string; DEFAULT_OPTIONS: Data }[] {
  // Every class from the given one up to Application has these members.
  const self = Class as typeof Application;
  return self === Application ? [self] : [self, ...lineage(Object.getPrototypeOf(self) as object)];
}

export class Application<Result = unknown> extends Strict {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { frame: true, positioned: true, title: "", icon: "", resizable: false, contentClasses: [], controls: [] },
    actions: {},
    position: { width: "auto", height: "auto" },
  };

  readonly options: Readonly<Options>;
  readonly position: Position;
  #frame: Frame | undefined;
  #rendered = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(given: Data = {}) {
    super();
    // The defaults above supply every member.
    this.options = Object.freeze(this._initializeApplicationOptions(given) as unknown as Options);
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(given: Data): Data {
    const own = lineage(this.constructor).filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const layers = [...own.reverse().map((Class) => Class.DEFAULT_OPTIONS), given];
    return layers.reduce((all, layer) => mergeOptions(all, layer), { uniqueId: String(++lastId) });
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return label(this.options.window.title);
  }

  get element(): HTMLElement | null {
    return this.#frame?.element ?? null;
  }

  get window(): { title: HTMLElement | undefined; content: HTMLElement | undefined } {
    const frame = this.hasFrame ? this.#frame : undefined;
    const on14 = game.release.generation === 14 && { windowId: frame?.windowId };
    return strict("ApplicationV2.window", { title: frame?.title, content: frame?.content, ...on14 });
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  /** False during a re-render too. */
  get rendered(): boolean {
    return this.#rendered;
  }

  #inTurn(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task);
    // The caller gets the failure. The queue only needs to go on.
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  #announce(event: string, ...args: unknown[]): void {
    for (const { name } of lineage(this.constructor)) {
      Hooks.callAll(event + (name === "Application" ? "ApplicationV2" : name), this, ...args);
    }
  }

  render(given: boolean | Data = {}, more: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      const options: Data = typeof given === "boolean" ? { ...more, force: given } : { ...given };
      options.isFirstRender = !this.#frame;
      if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
      this._configureRenderOptions(options);
      const context = await this._prepareContext(options);
      await this._preRender(context, options);

      this.#rendered = false;
      const result = await this._renderHTML(context, options);
      const frame = (this.#frame ??= new Frame(this));
      this._replaceHTML(result, frame.content, options);
      const { title, controls, windowId } = asData(options.window);
      if (windowId) requireGeneration(14, "window.windowId");
      if (typeof title === "string") frame.title.textContent = title;
      if (controls && this.hasFrame) frame.offer([...this._headerControlButtons()]);
      if (options.isFirstRender) {
        instances.set(this.id, this);
        if (windowId) frame.detach(asText(windowId));
        else this._insertElement(frame.element);
      }
      this.#rendered = true;
      this.setPosition(asData(options.position));
      if (options.force) frame.element.classList.remove("minimized");
      if (options.isFirstRender) this.bringToFront();

      if (options.isFirstRender) await this._onFirstRender(context, options);
      await this._onRender(context, options);
      this.#announce("render", this.element, context, options);
      await this._postRender(context, options);
    });
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#frame) return;
      await this._preClose(options);
      this._tearDown(options);
      this._onClose(options);
      this.#announce("close");
    });
  }

  detachWindow(): Promise<this> {
    requireGeneration(14, "detachWindow");
    if (!this.hasFrame) throw new Error(`${this.constructor.name} has no frame, and cannot be detached.`);
    this.#frame?.detach(detached._open());
    return this.render();
  }

  setPosition(position: Partial<Position> = {}): Position {
    if (!this.options.window.positioned) return this.position;
    Object.assign(this.position, position);
    this.#frame?.place();
    return this.position;
  }

  bringToFront(): void {
    if (!this.#frame) throw new Error(`${this.constructor.name} is not open, and cannot be brought to the front.`);
    this.#frame.raise();
  }

  /** The title and the header controls are drawn once, and again only if a render asks. */
  _configureRenderOptions(options: Data): void {
    if (options.isFirstRender) options.window = { title: this.title, controls: true, ...asData(options.window) };
  }

  _getHeaderControls(): HeaderControl[] {
    return deepClone(this.options.window.controls);
  }

  *_headerControlButtons(): Generator<HeaderControl> {
    const controls = this._getHeaderControls();
    this.#announce("getHeaderControls", controls);
    yield* controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible));
  }

  /** An element with the same id loses its place, as in Foundry. */
  _insertElement(element: HTMLElement): void {
    document.getElementById(element.id)?.remove();
    document.getElementById("windows")?.append(element);
  }

  _tearDown(_options: Data): void {
    this.#frame?.remove();
    this.#frame = undefined;
    this.#rendered = false;
    instances.delete(this.id);
  }

  _renderHTML(_context: Data, _options: Data): Promise<Result> | Result {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }
  _replaceHTML(_result: Result, _content: HTMLElement, _options: Data): void {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }
  _canRender(_options: Data): boolean | void {}
  _prepareContext(_options: Data): Promise<Data> {
    return Promise.resolve({});
  }
  async _preRender(_context: Data, _options: Data): Promise<void> {}
  async _onFirstRender(_context: Data, _options: Data): Promise<void> {}
  async _onRender(_context: Data, _options: Data): Promise<void> {}
  async _postRender(_context: Data, _options: Data): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
  _onSubmitForm(_event: SubmitEvent): unknown {
    return undefined;
  }
}

/** A window of the table's own, drawn without templates. */
export abstract class PlainWindow extends Application<Node[]> {
  static override DEFAULT_OPTIONS: Data = { classes: ["table-window"] };

  override _replaceHTML(result: Node[], content: HTMLElement): void {
    content.replaceChildren(...result);
  }
}
