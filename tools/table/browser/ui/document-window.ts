import type { Data } from "../../shared/objects.ts";
import { DocumentSheetV2 } from "../apps/sheets.ts";

/** A sheet of the table's own, drawn without templates. It draws only the controls that its user may use. */
export abstract class DocumentWindow extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["table-window"],
    window: { icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 620 },
  };

  override get title(): string {
    return this.document.name;
  }

  abstract override _renderHTML(): Promise<HTMLElement> | HTMLElement;

  override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    const { activeElement } = document;
    const action = content.contains(activeElement) ? activeElement?.getAttribute("data-action") : undefined;
    content.replaceChildren(result);
    if (action !== undefined)
      (content.querySelector<HTMLElement>(`[data-action="${action}"]`) ?? this.element)?.focus();
  }

  override _toggleDisabled(): void {}
}
