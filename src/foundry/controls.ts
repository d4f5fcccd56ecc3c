import { attempt } from "./refusals.ts";

/** What the user did: the control's `data-id`, its value, and what was dropped on it. */
export interface Use {
  id: string;
  value: string;
  dropped: DragData;
}

export interface DragData {
  type?: string;
  uuid?: string;
  id?: string;
}

/**
 * Handlers by the names that templates give in `data-do` (a click), `data-set` (a change), `data-live` (typing),
 * `data-entry` (a line sent by Enter or its button), `data-escape` and `data-drop`. A window that lists several
 * documents marks each with `data-scope`.
 */
export type Controls = Record<string, (use: Use) => unknown>;

export function listen(root: HTMLElement, controls: (scope?: string) => Controls, onDone?: () => void): void {
  const busy = new Set<string>();

  // Events from a detached window fail instanceof, and every target here is an element.
  const find = <T extends HTMLElement>(event: Event, selector: string): T | null =>
    (event.target as Element).closest<T>(selector);

  async function run(element: HTMLElement, kind: string, value: string, dropped: DragData = {}): Promise<boolean> {
    const { [kind]: name = "", id = "" } = element.dataset;
    const scope = element.closest<HTMLElement>("[data-scope]")?.dataset.scope;
    const use = [scope, kind, name, id, value].join();
    // Clicking again while the server answers must not do it twice.
    if (kind === "do" && busy.has(use)) return false;
    busy.add(use);
    return attempt(() => controls(scope)[name]?.({ id, value, dropped })).finally(() => {
      busy.delete(use);
      onDone?.();
    });
  }

  async function send(entry: HTMLElement): Promise<void> {
    const input = entry.querySelector("input");
    if (!input) return;
    const { value } = input;
    input.value = "";
    if (!(await run(entry, "entry", value))) input.value ||= value;
  }

  /** A refused line stays to be mended. A refused blank or number shows again what is stored. */
  async function write(field: HTMLInputElement, kind: string): Promise<void> {
    const isRefused = !(await run(field, kind, field.value));
    if (isRefused && (!field.value || field.type === "number")) field.value = field.defaultValue;
  }

  root.addEventListener("click", (event) => {
    const control = find<HTMLButtonElement>(event, "button");
    const entry = find(event, "[data-entry]");
    // The second half of a double click could land on whatever has taken the button's place.
    if (!control || control.ariaDisabled === "true" || (event.detail > 1 && !control.matches("[data-again]"))) return;
    if (control.dataset.do) void run(control, "do", control.value);
    else if (entry) void send(entry);
  });

  for (const [type, kind] of [
    ["change", "set"],
    ["input", "live"],
  ] as const) {
    root.addEventListener(type, (event) => {
      const field = find<HTMLInputElement>(event, `[data-${kind}]`);
      if (field) void write(field, kind);
    });
  }

  root.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const input = find<HTMLInputElement>(event, "input, [data-line]");
    const escapable = event.key === "Escape" && find(event, "[data-escape]");
    // Foundry would take these keys to pause the game, cycle tokens or close every window.
    if (escapable || [" ", "Tab", "Enter"].includes(event.key)) event.stopPropagation();
    // It would ignore all the others, its hotbar's among them, while a button in a sheet has the focus.
    else find(event, "button")?.setAttribute("data-keyboard-focus", "false");
    if (escapable) void run(escapable, "escape", "");
    if (event.key !== "Enter" || !input) return;
    event.preventDefault();
    const entry = find(event, "[data-entry]");
    if (entry) void send(entry);
    else if (input.dataset.set) void write(input, "set");
  });

  root.addEventListener("dragstart", (event) => {
    const { drag: type, uuid, id } = find(event, "[data-drag]")?.dataset ?? {};
    if (type) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid, id }));
  });

  root.addEventListener("dragover", (event) => {
    if (find(event, "[data-drop]")) event.preventDefault();
  });

  root.addEventListener("drop", (event) => {
    const target = find(event, "[data-drop]");
    if (!target) return;
    event.preventDefault();
    event.stopPropagation();
    // Foundry types drag data as any JSON; the handlers check what they use.
    const dropped = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as DragData;
    void run(target, "drop", "", dropped);
  });
}

export const droppedDocument = async ({ uuid }: DragData): Promise<unknown> => (uuid ? fromUuid(uuid) : null);
