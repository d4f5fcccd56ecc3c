/** The window that lists one pack. */
import { asText, type Data } from "../../shared/objects.ts";
import { PlainWindow } from "../apps/application.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { el } from "../html.ts";
import { game } from "../state.ts";
import { confirmDeletion } from "./deletion.ts";
import { entry, takeDrops, type Menu } from "./entries.ts";

export const mayChange = ({ locked }: CompendiumCollection): boolean => game.user.isGM && !locked;

async function deleteEntry(pack: CompendiumCollection, { _id, name }: Data): Promise<void> {
  if (await confirmDeletion(asText(name))) await (await pack.getDocument(asText(_id)))?.delete();
}

export class CompendiumWindow extends PlainWindow {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 320, height: 480, left: 16, top: 80 },
  };
  readonly #pack: CompendiumCollection;

  constructor(pack: CompendiumCollection) {
    super({ id: `compendium-${pack.collection.replace(".", "_")}`, window: { title: pack.title } });
    this.#pack = pack;
  }

  override _canRender(): boolean {
    return this.#pack.visible;
  }

  override _renderHTML(): Node[] {
    const pack = this.#pack;
    const world = game.user.isGM ? game.collections.get(pack.documentName) : undefined;
    const entries = pack.index.map((each) => {
      const menu: Menu = world ? [["Import", () => world.importFromCompendium(pack, asText(each._id))]] : [];
      if (mayChange(pack)) menu.push(["Delete", () => deleteEntry(pack, each)]);
      return entry(pack.documentName, asText(each.uuid), each, menu);
    });
    const hint = mayChange(pack) ? "Drag documents here from the sidebar." : "Nothing here.";
    return [entries.length > 0 ? el("ol", { class: "directory-list" }, ...entries) : el("p", { class: "hint" }, hint)];
  }

  override async _onFirstRender(context: Data, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    const pack = this.#pack;
    if (!this.element || !mayChange(pack)) return;
    takeDrops(
      this.element,
      pack.documentName,
      (dropped) => dropped.pack !== pack.collection && pack.importDocument(dropped),
    );
  }
}
