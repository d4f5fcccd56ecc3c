import { addHeaderControl } from "../foundry/applications/header-controls.ts";
import { addShortcut } from "../foundry/applications/sidebar.ts";
import { SYSTEM } from "../foundry/system.ts";
import { gameOfCharacter } from "../story/game.ts";
import { loadText } from "../story/load-late.ts";
import { allStories, isStory } from "../story/models/story.ts";

/** Must be called in the `init` hook. */
export function registerText(): void {
  addShortcut({
    label: "Text.open",
    icon: "file-import",
    gmOnly: true,
    open: async () => (await loadText()).openImportWindow(),
  });
  // What a player writes on a ready character stays out of its story's text, even after the GM takes it back.
  Hooks.on("preUpdateActor", ({ id }, changes) => {
    if (!game.user.isGM && allStories().some((story) => story.getFlag(SYSTEM, "readyCharacters")?.includes(id ?? "")))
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
}
