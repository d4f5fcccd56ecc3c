/** A read-only window for macros, Scenes and adventures. */
import { asList, asText } from "../../shared/objects.ts";
import { ask } from "../apps/dialog.ts";
import { Adventure, Macro } from "../documents/kinds.ts";
import { Scene } from "../documents/scene.ts";
import { button, el } from "../html.ts";
import { game, ui } from "../state.ts";
import { DocumentWindow } from "./document-window.ts";
import { prose } from "./prose.ts";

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

export class Reader extends DocumentWindow {
  override async _renderHTML(): Promise<HTMLElement> {
    const { document: shown } = this;
    if (shown instanceof Scene) {
      const picture = shown._picture && el("img", { src: shown._picture, alt: "" });
      const mayActivate = game.user.isGM && !shown.pack && !shown.active;
      return el("div", { class: "standard-form" }, picture, mayActivate && button("Activate", () => shown.activate()));
    }
    return el(
      "article",
      { tabindex: "0" },
      await prose(shown, "description"),
      shown instanceof Macro && el("pre", {}, shown.command),
      shown instanceof Macro && button("Execute Macro", () => shown.execute()),
      shown instanceof Adventure && game.user.isGM && button("Import Adventure", () => importAdventure(shown)),
    );
  }
}
