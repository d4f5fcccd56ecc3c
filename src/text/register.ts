import { addHeaderControl } from "../foundry/applications/header-controls.ts";
import { addShortcut } from "../foundry/applications/sidebar.ts";
import { menuEntry } from "../foundry/generations.ts";
import { fullKey } from "../foundry/i18n.ts";
import { runAndNotify } from "../foundry/refusals.ts";
import { SYSTEM } from "../foundry/system.ts";
import { gameOfCharacter } from "../story/game.ts";
import { loadText } from "../story/load-late.ts";
import { allStories, isStory } from "../story/models/story.ts";
import { readyIds } from "../story/ready/operations.ts";

const SAVE_PACK = { label: "Pack.save", icon: "file-zipper" } as const;

const savePack = async (source: unknown): Promise<void> => (await loadText()).savePack(source);

/** Gives a GM's entry for a menu. `sourceAt` gives the clicked compendium or folder, if that holds characters. */
function savePackEntry(sourceAt: (target: HTMLElement) => unknown): object {
  return menuEntry({
    ...SAVE_PACK,
    label: fullKey(SAVE_PACK.label),
    isShown: (target) => game.user.isGM && !!sourceAt(target),
    run: (target) => runAndNotify(() => savePack(sourceAt(target))),
  });
}

const hasCharacters = (entries: readonly object[]): boolean =>
  entries.some((entry) => "type" in entry && !!gameOfCharacter(String(entry.type)));

function compendiumAt({ dataset }: HTMLElement): unknown {
  const pack = game.packs.get(dataset.pack ?? "");
  return pack && hasCharacters(pack.index.contents) && pack;
}

function folderAt(header: HTMLElement): unknown {
  const folder = game.folders.get(header.closest<HTMLElement>("[data-folder-id]")?.dataset.folderId ?? "");
  return folder && [folder, ...folder.getSubfolders(true)].some(({ contents }) => hasCharacters(contents)) && folder;
}

function registerPackMenus(): void {
  // The types lack both hooks.
  const hooks: { on(hook: string, add: (directory: { collection?: unknown }, menu: object[]) => void): unknown } =
    Hooks;
  hooks.on("getCompendiumContextOptions", (_directory, menu) => void menu.push(savePackEntry(compendiumAt)));
  hooks.on("getFolderContextOptions", ({ collection }, menu) => {
    if (collection === game.actors) menu.push(savePackEntry(folderAt));
  });
  const isShown = (actor: Actor.Implementation): boolean => game.user.isGM && isStory(actor);
  addHeaderControl({ ...SAVE_PACK, action: "savePack", isShown, run: ({ actor }) => savePack(actor) });
}

/** Must be called in the `init` hook. */
export function registerText(): void {
  addShortcut({
    label: "Text.open",
    icon: "file-import",
    open: async () => (await loadText()).openImportWindow(),
  });
  // What a player writes on a ready character stays out of its story's text, even after the GM takes it back.
  Hooks.on("preUpdateActor", ({ id }, changes) => {
    if (!game.user.isGM && allStories().some((story) => readyIds(story).includes(id ?? "")))
      foundry.utils.mergeObject(changes, { flags: { [SYSTEM]: { editedByPlayer: true } } });
  });
  for (const [action, icon] of [
    ["copyText", "copy"],
    ["saveText", "file-arrow-down"],
  ] as const) {
    addHeaderControl({
      action,
      label: `Text.${action}`,
      icon,
      isShown: (actor) => !!gameOfCharacter(actor.type) || (game.user.isGM && isStory(actor)),
      run: async ({ actor }) => (await loadText())[action](actor),
    });
  }
  registerPackMenus();
}
