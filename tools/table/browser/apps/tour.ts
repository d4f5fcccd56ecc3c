import { deepClone } from "../../shared/objects.ts";
import { Collection } from "../documents/collection.ts";
import { button, el, parse } from "../html.ts";
import { label } from "../i18n.ts";
import { Strict } from "../strict.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
}

interface TourConfig {
  title: string;
  steps: Step[];
  display?: boolean;
  restricted?: boolean;
}

export class Tour extends Strict {
  static activeTour: Tour | null = null;
  readonly config: TourConfig;
  stepIndex = -1;
  targetElement: Element | null = null;
  #bubble: HTMLElement | undefined;

  constructor(config: TourConfig) {
    super();
    this.config = deepClone(config);
  }

  get title(): string {
    return label(this.config.title);
  }
  get steps(): Step[] {
    return this.config.steps;
  }
  get currentStep(): Step | null {
    return this.steps[this.stepIndex] ?? null;
  }
  get hasNext(): boolean {
    return this.stepIndex < this.steps.length - 1;
  }
  get canStart(): boolean {
    return true;
  }
  get status(): string {
    return this.stepIndex < 0 ? "unstarted" : this.currentStep ? "in-progress" : "completed";
  }

  start(): Promise<void> {
    return this.progress(this.currentStep ? this.stepIndex : 0);
  }
  next(): Promise<void> {
    return this.progress(this.stepIndex + 1);
  }
  reset(): Promise<void> {
    return this.progress(-1);
  }
  complete(): Promise<void> {
    return this.progress(this.steps.length);
  }

  exit(): void {
    this.#end();
  }

  /** Nothing says that Foundry calls `exit` for a tour that is completed or reset, so the table does not. */
  #end(): void {
    this.#bubble?.remove();
    this.targetElement?.classList.remove("table-tour-target");
    if (Tour.activeTour === this) Tour.activeTour = null;
  }

  async progress(index: number): Promise<void> {
    if (this.steps[index] && (Tour.activeTour ?? this) !== this) throw new Error("Another tour is in progress.");
    if (this.currentStep) await this._postStep();
    this.#bubble?.remove();
    this.targetElement?.classList.remove("table-tour-target");
    this.stepIndex = index;
    const step = this.currentStep;
    if (!step) return this.#end();
    Tour.activeTour = this;
    await this._preStep();
    this.targetElement = step.selector ? this._getTargetElement(step.selector) : null;
    if (step.selector && !this.targetElement) throw new Error(`The tour step "${step.id}" finds no ${step.selector}.`);
    this.targetElement?.classList.add("table-tour-target");
    this.targetElement?.scrollIntoView({ block: "nearest" });

    const next = button(this.hasNext ? "Next" : "Finish", () => this.next(), { "data-action": "next" });
    const exit = button("Exit tour", () => this.exit(), { "data-action": "exit" });
    const text = [el("h2", {}, label(step.title)), el("p", {}, parse(label(step.content)))];
    this.#bubble = el(
      "aside",
      { class: "tour", "aria-label": this.title },
      ...text,
      el("div", { class: "table-row" }, exit, next),
    );
    document.body.append(this.#bubble);
    next.focus();
  }

  _getTargetElement(selector: string): Element | null {
    return document.querySelector(selector);
  }
  async _preStep(): Promise<void> {}
  async _postStep(): Promise<void> {}
}

export class Tours extends Collection<Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    if (this.has(`${namespace}.${id}`)) throw new Error(`The tour "${namespace}.${id}" is already registered.`);
    this.set(`${namespace}.${id}`, tour);
  }
}
