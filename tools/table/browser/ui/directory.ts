/** A sidebar tab that lists one kind of world document. */
import { asData, asText, messageOf } from "../../shared/objects.ts";
import { LEVELS } from "../../shared/rights.ts";
import { ask } from "../apps/dialog.ts";
import type { Document } from "../documents/document.ts";
import { Hooks } from "../hooks.ts";
import { button, el, escapeHTML, field, select } from "../html.ts";
import { typeLabel } from "../i18n.ts";
import { configOf, game, ui } from "../state.ts";
import { entry, type Menu } from "./entries.ts";

async function create(kind: string): Promise<void> {
  const Class = configOf(kind).documentClass;
  const types = Class.TYPES.slice(1).map((type): [string, string] => [type, typeLabel(kind, type)]);
  const name = field("Name", el("input", { name: "name", autofocus: true }));
  const answers = await ask(
    `Create ${kind}`,
    `Create ${kind}`,
    name,
    field("Type", select(types, "", { name: "type" })),
  );
  if (!answers) return;
  await Class.create(
    { ...answers, name: answers.name || typeLabel(kind, asText(answers.type)) },
    { renderSheet: true },
  );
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

async function remove(target: Document): Promise<void> {
  if (await ask(`Delete ${target.name}`, "Delete", el("p", {}, "This cannot be undone."))) await target.delete();
}

function menuOf(target: Document): Menu {
  const forOwners: Menu = [
    ["Export Data", () => target.exportToJSON()],
    ["Import Data", () => importJSON(target)],
  ];
  if (!game.user.isGM) return target.isOwner ? forOwners : [];
  return [
    ["Configure Ownership", () => configureOwnership(target)],
    ...forOwners,
    ["Duplicate", () => target.clone({ name: `${target.name} (Copy)` }, { save: true, addSource: true })],
    ["Delete", () => remove(target)],
  ];
}

export class Directory {
  readonly element: HTMLElement;
  readonly kind: string;
  readonly title: string;

  constructor(id: string, kind: string, title: string) {
    this.element = el("section", { id, class: "directory" });
    this.kind = kind;
    this.title = title;
  }

  render(): void {
    const { kind, element } = this;
    const documents = game.collections.get(kind)?.filter(({ visible }) => visible) ?? [];
    const entries = documents
      .sort((a, b) => a.name.localeCompare(b.name))
      .map((each) => entry(kind, each.uuid, each._source, menuOf(each)));
    const mayCreate = game.user.isGM && kind in (game.system.documentTypes ?? {});
    const actions = el("div", { class: "header-actions" }, mayCreate && button(`Create ${kind}`, () => create(kind)));
    element.replaceChildren(
      el("header", { class: "directory-header" }, el("h2", {}, this.title), actions),
      entries.length > 0
        ? el("ol", { class: "directory-list" }, ...entries)
        : el("p", { class: "hint" }, "Nothing here yet."),
    );
    Hooks.callAll(`render${kind === "JournalEntry" ? "Journal" : kind}Directory`, this, element, {}, {});
  }
}
