/** The compendium tab, and the window that lists one pack. */
import { asText, type Data } from "../../shared/objects.ts";
import { PlainWindow } from "../apps/application.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import { button, el } from "../html.ts";
import { game } from "../state.ts";
import { entry, type Menu } from "./entries.ts";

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
      return entry(pack.documentName, asText(each.uuid), each, menu);
    });
    return [el("ol", { class: "directory-list" }, ...entries)];
  }
}

export function drawCompendiums(): Node[] {
  const folderOf = ({ locked, metadata }: CompendiumCollection): string =>
    game.system.packFolders?.find(({ packs }) => locked && packs.includes(metadata.name))?.name ?? "Other";
  const line = (pack: CompendiumCollection): HTMLElement => {
    const open = button(pack.title, () => pack.render(true), { class: "entry-name" });
    return el("li", { class: "directory-item", "data-pack": pack.collection }, open);
  };
  const folders = [
    ...Map.groupBy(
      game.packs.filter(({ visible }) => visible),
      folderOf,
    ),
  ];
  const lists = folders.flatMap(([name, packs]) => [
    el("h3", {}, name),
    el("ol", { class: "directory-list" }, ...packs.map(line)),
  ]);
  return [el("h2", {}, "Compendium Packs"), ...lists];
}
