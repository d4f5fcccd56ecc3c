/** A read-only window for journals, roll tables, macros and adventures. */
import { asData, asList, asText, type Data } from "../../shared/objects.ts";
import { ask } from "../apps/dialog.ts";
import { setDragData } from "../apps/drag.ts";
import { DocumentSheetV2 } from "../apps/sheets.ts";
import { Adventure, Macro } from "../documents/kinds.ts";
import { button, el, parse } from "../html.ts";
import { cleanHTML } from "../text/clean.ts";
import { game, ui } from "../state.ts";
import { openDocument } from "./entries.ts";

/** Draws `@UUID[…]{…}` as a link. */
function prose(html: unknown): DocumentFragment {
  const linked = asText(html).replace(/@UUID\[([\w.-]+)\](?:\{([^}]*)\})?/g, (_, uuid: string, text?: string) => {
    return `<a href="#" class="content-link" data-uuid="${uuid}">${text ?? uuid}</a>`;
  });
  const fragment = parse(cleanHTML(linked));
  for (const link of fragment.querySelectorAll<HTMLElement>("[data-uuid]")) {
    const { uuid = "" } = link.dataset;
    link.addEventListener("dragstart", (event) => setDragData(event, { type: uuid.split(".").at(-2), uuid }));
    link.addEventListener("click", (event) => {
      event.preventDefault();
      void openDocument(link.dataset.uuid ?? "");
    });
  }
  return fragment;
}

async function importAdventure(adventure: Adventure): Promise<void> {
  const overlaps = [...game.collections.values()].some((collection) =>
    Object.values(adventure._source)
      .flatMap(asList)
      .some(({ _id }) => collection.has(asText(_id))),
  );
  const warning = el("p", {}, "Parts of this adventure are already in the world. Importing overwrites them.");
  if (overlaps && !(await ask("Import again", "Overwrite", warning))) return;
  await adventure.import();
  await adventure.sheet?.close();
  ui.notifications.info("The adventure has been imported.");
}

export class Reader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["table-window"],
    window: { icon: "fa-solid fa-book-open", resizable: true },
    position: { width: 620 },
  };

  override get title(): string {
    return this.document.name;
  }

  override _toggleDisabled(): void {}

  override _replaceHTML(_result: unknown, content: HTMLElement): void {
    const { document: shown } = this;
    const { description, pages, results } = shown._source;
    const sorted = asList(pages).sort((a, b) => Number(a.sort) - Number(b.sort));
    const rows = asList(results).map(({ range, name, description: text }) => {
      const faces = [...new Set([range].flat())].join("–");
      return el("tr", {}, el("th", { scope: "row" }, faces), el("td", {}, asText(name), el("div", {}, prose(text))));
    });
    const article = el(
      "article",
      { tabindex: "0" },
      prose(description),
      ...sorted.flatMap(({ _id, name, text }) => [
        el("h2", { "data-page-id": asText(_id) }, asText(name)),
        prose(asData(text).content),
      ]),
      rows.length > 0 && el("table", {}, el("tbody", {}, ...rows)),
      shown instanceof Macro && el("pre", {}, shown.command),
      shown instanceof Macro && button("Execute Macro", () => shown.execute()),
      shown instanceof Adventure && game.user.isGM && button("Import Adventure", () => importAdventure(shown)),
    );
    content.replaceChildren(article);
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    this.element?.querySelector(`[data-page-id="${asText(options.pageId)}"]`)?.scrollIntoView();
  }

  override _renderHTML(): null {
    return null;
  }
}
