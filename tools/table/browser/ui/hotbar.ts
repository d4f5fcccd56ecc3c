import { asText } from "../../shared/objects.ts";
import { getDragEventData } from "../apps/drag.ts";
import { Macro } from "../documents/kinds.ts";
import { fromUuid } from "../documents/uuid.ts";
import { Hooks } from "../hooks.ts";
import { el } from "../html.ts";
import { game } from "../state.ts";

export class Hotbar {
  readonly element = el("aside", { id: "hotbar", "aria-label": "Macro hotbar" });
  locked = false;

  render(): void {
    this.element.replaceChildren(el("ol", {}, ...Array.from({ length: 10 }, (_, index) => this.#slot(index + 1))));
  }

  #slot(slot: number): HTMLElement {
    const macro = game.macros.get(game.user.hotbar[slot] ?? "");
    const face = macro && el("img", { src: asText(macro._source.img), alt: macro.name });
    const run = macro && el("button", { type: "button", title: macro.name, click: () => macro.execute() }, face);
    const item = el("li", { "data-slot": String(slot) }, run ?? String(slot % 10));
    item.ondragover = (event) => event.preventDefault();
    item.ondrop = (event) => this.#drop(event, slot);
    return item;
  }

  /** Hooks get the slot as the text of its attribute, and run even if the bar is locked. */
  async #drop(event: DragEvent, slot: number): Promise<void> {
    event.preventDefault();
    const data = getDragEventData(event);
    if (!Hooks.call("hotbarDrop", this, data, String(slot)) || this.locked) return;
    const dropped = await fromUuid(asText(data.uuid));
    if (dropped instanceof Macro && !dropped.pack) await game.user.assignHotbarMacro(dropped, slot);
  }
}
