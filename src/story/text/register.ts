import { characterText } from "../../foundry/applications/character-text.ts";
import { addHeaderControl } from "../../foundry/applications/header-controls.ts";
import { addShortcut } from "../../foundry/applications/sidebar.ts";
import { gameOfCharacter } from "../../foundry/map-game.ts";
import { runAndNotify } from "../../foundry/refusals.ts";
import { SYSTEM } from "../../foundry/system.ts";
import { allStories, isStory } from "../models/story.ts";
import { openImportWindow, textActions } from "./open.ts";

/** Must be called in the `init` hook. */
export function registerText(): void {
  addShortcut({ label: "Text.open", icon: "file-import", gmOnly: true, open: openImportWindow });
  characterText.fill = async (...args) => (await import("./fill-character.ts")).fillIfCharacter(...args);
  // What a player writes on a ready character stays out of its story's text, even after the GM takes it back.
  Hooks.on("preUpdateActor", ({ id }, changes) => {
    if (!game.user.isGM && allStories().some((story) => story.getFlag(SYSTEM, "readyCharacters")?.includes(id ?? "")))
      foundry.utils.mergeObject(changes, { flags: { [SYSTEM]: { editedByPlayer: true } } });
  });
  Hooks.on("createActor", (story: unknown, _options, userId) => {
    if (userId === game.user.id && isStory(story) && !story.pack)
      void runAndNotify(async () => (await import("./relink.ts")).relink(story));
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
      run: ({ actor }) => textActions(actor)[action](),
    });
  }
}
