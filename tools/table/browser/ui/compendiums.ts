/** The compendium tab. */
import { asText, randomID } from "../../shared/objects.ts";
import { ask } from "../apps/dialog.ts";
import { CompendiumCollection } from "../documents/compendium.ts";
import { button, el, field, select } from "../html.ts";
import { game, ui } from "../state.ts";
import { mayChange } from "./compendium-window.ts";
import { confirmDeletion } from "./deletion.ts";
import { kindLabel, withMenu, type Menu } from "./entries.ts";

const KINDS = ["Actor", "Item", "JournalEntry", "Macro", "RollTable", "Scene"];

async function createPack(): Promise<void> {
  const kinds = KINDS.map((kind): [string, string] => [kind, kindLabel(kind)]);
  const answers = await ask(
    "Create Compendium",
    "Create Compendium",
    field("Name", el("input", { name: "label", autofocus: true })),
    field("Document type", select(kinds, "Actor", { name: "type" })),
  );
  if (!answers) return;
  const label = asText(answers.label) || "Compendium";
  if (game.packs.some(({ title, locked }) => !locked && title === label)) {
    ui.notifications.warn("This world already has a compendium of that name.");
    return;
  }
  // A label need not hold any letter that a name can, and two labels can share all that they do.
  const stem = label.toLowerCase().match(/\w+/g)?.join("-") ?? "compendium";
  const name = game.packs.has(`world.${stem}`) ? `${stem}-${randomID(4).toLowerCase()}` : stem;
  await CompendiumCollection.createCompendium({ label, name, type: asText(answers.type) });
}

async function deletePack(pack: CompendiumCollection): Promise<void> {
  if (await confirmDeletion(pack.title)) await pack.deleteCompendium();
}

export function drawCompendiums(added: Menu): Node[] {
  const folderOf = ({ locked, metadata }: CompendiumCollection): string =>
    game.system.packFolders?.find(({ packs }) => locked && packs.includes(metadata.name))?.name ?? "Other";
  const line = (pack: CompendiumCollection): HTMLElement => {
    const open = button(pack.title, () => pack.render(true), { class: "entry-name" });
    const menu: Menu = mayChange(pack) ? [["Delete", () => deletePack(pack)]] : [];
    return withMenu(el("li", { class: "directory-item", "data-pack": pack.collection }, open), [...menu, ...added]);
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
  const add = game.user.isGM && button("Create Compendium", createPack, { "data-action": "createEntry" });
  return [el("header", { class: "directory-header" }, el("h2", {}, "Compendium Packs"), add), ...lists];
}
