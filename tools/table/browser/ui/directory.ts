/** A sidebar tab that lists one kind of world document. */
import { asData, asText, messageOf } from "../../shared/objects.ts";
import { LEVELS } from "../../shared/rights.ts";
import { ask } from "../apps/dialog.ts";
import type { Document } from "../documents/document.ts";
import { Scene } from "../documents/scene.ts";
import type { WorldCollection } from "../documents/world-collection.ts";
import { Hooks } from "../hooks.ts";
import { button, el, escapeHTML, field, select } from "../html.ts";
import { typeLabel } from "../i18n.ts";
import { configOf, game, ui } from "../state.ts";
import { contextOptions } from "./context-options.ts";
import { deleteDocument } from "./deletion.ts";
import { entry, kindLabel, takeDrops, withMenu, type Menu } from "./entries.ts";

async function create(kind: string): Promise<void> {
  const Class = configOf(kind).documentClass;
  const types = Class.TYPES.slice(1).map((type): [string, string] => [type, typeLabel(kind, type)]);
  const fields = [field("Name", el("input", { name: "name", autofocus: true }))];
  if (types.length > 0) fields.push(field("Type", select(types, "", { name: "type" })));
  const answers = await ask(`Create ${kindLabel(kind)}`, `Create ${kindLabel(kind)}`, ...fields);
  if (!answers) return;
  const name = answers.name || (types.length > 0 ? typeLabel(kind, asText(answers.type)) : kindLabel(kind));
  await Class.create({ ...answers, name }, { renderSheet: true });
}

async function createScene(): Promise<void> {
  const answers = await ask(
    "Create Scene",
    "Create Scene",
    field("Name", el("input", { name: "name", autofocus: true })),
    field("Picture", el("input", { name: "src" }), "A path on this table, such as systems/…/picture.webp."),
  );
  if (!answers) return;
  const shown = { name: answers.name || "Scene", background: { src: answers.src || null } };
  const data = game.release.generation === 14 ? { name: shown.name, levels: [shown] } : shown;
  await Scene.create({ ...data, thumb: shown.background.src });
}

async function rename(target: Document): Promise<void> {
  const input = el("input", { name: "name", value: target.name, autofocus: true });
  const answers = await ask(`Rename ${target.name}`, "Rename", field("Name", input));
  if (answers?.name) await target.update({ name: answers.name });
}

/** What comes from a compendium is imported. */
function receive(dropped: Document): unknown {
  const [pack, world] = [game.packs.get(dropped.pack ?? ""), game.collections.get(dropped.documentName)];
  return pack && !dropped.parent && world?.importFromCompendium(pack, asText(dropped.id));
}

async function configureOwnership(target: Document): Promise<void> {
  const levels = ["Default", "None", "Limited", "Observer", "Owner"].map((text, index): [string, string] => {
    return [String(index + LEVELS.INHERIT), text];
  });
  const current = (key: string): string => String(Number(asData(target._source.ownership)[key] ?? LEVELS.INHERIT));
  const rows = game.users.players.map(({ id, name }) =>
    field(name, select(levels, current(id ?? ""), { name: id ?? "" })),
  );
  const all = field("All players", select(levels.slice(1), current("default"), { name: "default" }));
  const answers = await ask(`Ownership: ${target.name}`, "Save", all, ...rows);
  if (!answers) return;
  const chosen = Object.entries(answers).map(([key, level]) => [key, Number(level)] as const);
  const ownership = Object.fromEntries(chosen.filter(([, level]) => level !== LEVELS.INHERIT));
  await target.update({ ownership }, { diff: false, recursive: false });
}

function importJSON(target: Document): void {
  const input = el("input", { type: "file", accept: ".json" });
  input.addEventListener("change", async () => {
    try {
      await target.importFromJSON((await input.files?.[0]?.text()) ?? "");
    } catch (error) {
      ui.notifications.warn(escapeHTML(`Nothing was imported. ${messageOf(error)}`));
    }
  });
  input.click();
}

function menuOf(target: Document): Menu {
  const forOwners: Menu = [
    ["Rename", () => rename(target)],
    ["Export Data", () => target.exportToJSON()],
    ["Import Data", () => importJSON(target)],
  ];
  if (!game.user.isGM) return target.isOwner ? forOwners : [];
  const forScenes: Menu = target instanceof Scene ? [["Activate", () => target.activate(), () => !target.active]] : [];
  return [
    ...forScenes,
    ["Configure Ownership", () => configureOwnership(target)],
    ...forOwners,
    [
      "Duplicate",
      () => target.clone({ name: `${target.name} (Copy)`, active: false }, { save: true, addSource: true }),
    ],
    ["Delete", () => deleteDocument(target)],
  ];
}

export class Directory {
  readonly element: HTMLElement;
  readonly kind: string;
  readonly title: string;
  readonly #added: Menu;
  readonly #addedToFolders: Menu;

  constructor(id: string, kind: string, title: string) {
    this.element = el("section", { id, class: "directory" });
    this.kind = kind;
    this.title = title;
    this.#added = contextOptions(kind, this);
    this.#addedToFolders = contextOptions("Folder", this);
  }

  get collection(): WorldCollection | undefined {
    return game.collections.get(this.kind);
  }

  /** Each folder is a heading. What is in none comes first. As in Foundry, a folder's menu is given its header. */
  #lists(documents: Document[]): HTMLElement[] {
    const folderOf = ({ _source }: Document): Document | undefined =>
      game.collections.get("Folder")?.get(asText(_source.folder));
    const place = (each: Document): string => folderOf(each)?.name ?? "";
    const sorted = documents.sort((a, b) => place(a).localeCompare(place(b)) || a.name.localeCompare(b.name));
    return [...Map.groupBy(sorted, folderOf)].map(([folder, contents]) => {
      const entries = contents.map((each) =>
        entry(this.kind, each.uuid, each._source, [...menuOf(each), ...this.#added]),
      );
      const list = el("ol", { class: "directory-list" }, ...entries);
      if (!folder) return list;
      const header = el("header", { class: "folder-header" }, el("h3", {}, folder.name));
      const item = el("div", { class: "folder", "data-folder-id": folder.id ?? "" }, header, list);
      withMenu(header, this.#addedToFolders);
      return item;
    });
  }

  render(): void {
    const { kind, element } = this;
    const documents = this.collection?.filter(({ visible }) => visible) ?? [];
    const mayCreate = kind === "JournalEntry" ? game.user.can("JOURNAL_CREATE") : game.user.isGM;
    const add = button(`Create ${kindLabel(kind)}`, () => (kind === "Scene" ? createScene() : create(kind)), {
      "data-action": "createEntry",
    });
    const actions = el("div", { class: "header-actions" }, mayCreate && add);
    if (mayCreate) takeDrops(element, kind, receive);
    element.replaceChildren(
      el("header", { class: "directory-header" }, el("h2", {}, this.title), actions),
      ...(documents.length > 0 ? this.#lists(documents) : [el("p", { class: "hint" }, "Nothing here yet.")]),
    );
    Hooks.callAll(`render${kind === "JournalEntry" ? "Journal" : kind}Directory`, this, element, {}, {});
  }
}
